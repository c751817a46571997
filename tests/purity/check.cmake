# cmake -DNM=nm -P check.cmake -- LIBRARY...
# Fails if the static libraries use a symbol that none of them defines and that
# allowed.txt does not list.
cmake_minimum_required(VERSION 3.18)

# The symbols that nm lists under one option, without the underscores that platforms add.
function(list_symbols result option library)
    execute_process(COMMAND "${NM}" -g -P ${option} "${library}"
                    OUTPUT_VARIABLE listing RESULT_VARIABLE status)
    if(NOT status EQUAL 0)
        message(FATAL_ERROR "${NM} could not read ${library}")
    endif()
    string(REGEX MATCHALL "\n[A-Za-z0-9_.$]+ [A-Za-z] " names "\n${listing}")
    list(TRANSFORM names REPLACE "^\n_*([^ ]+) . $" "\\1")
    list(REMOVE_DUPLICATES names)
    list(SORT names)
    set(${result} ${names} PARENT_SCOPE)
endfunction()

math(EXPR last "${CMAKE_ARGC} - 1")
foreach(index RANGE 5 ${last})
    list(APPEND libraries "${CMAKE_ARGV${index}}")
    list_symbols(names --defined-only "${CMAKE_ARGV${index}}")
    list(APPEND defined ${names})
endforeach()
if(NOT defined)
    message(FATAL_ERROR "Found no symbols, so there was nothing to check")
endif()

file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/allowed.txt" lines REGEX "^[^#]")
string(REPLACE " " ";" patterns "${lines}")

foreach(library IN LISTS libraries)
    list_symbols(used -u "${library}")
    list(REMOVE_ITEM used ${defined})
    foreach(pattern IN LISTS patterns)
        # _FORTIFY_SOURCE turns memcpy into __memcpy_chk.
        list(FILTER used EXCLUDE REGEX "^${pattern}(_chk)?$")
    endforeach()
    get_filename_component(box "${library}" NAME)
    foreach(name IN LISTS used)
        string(APPEND faults "  ${box} uses ${name}\n")
    endforeach()
endforeach()
if(faults)
    message(FATAL_ERROR "Pure code may use only what allowed.txt lists:\n${faults}")
endif()
