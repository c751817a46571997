# add_layers_test(NAME ROOT RULES TARGETS TARGET... FOLDERS FOLDER...)
function(add_layers_test name root rules)
    cmake_parse_arguments(arg "" "" "TARGETS;FOLDERS" ${ARGN})
    list(TRANSFORM arg_TARGETS REPLACE ".+" "$<JOIN:$<TARGET_OBJECTS:\\0>,\n>\n")
    string(JOIN "" objects ${arg_TARGETS})
    set(list "${CMAKE_CURRENT_BINARY_DIR}/${name}.txt")
    file(GENERATE OUTPUT "${list}" CONTENT "${objects}")
    add_test(NAME ${name} COMMAND sh "${CMAKE_CURRENT_SOURCE_DIR}/check.sh" "${CMAKE_NM}" "${root}"
                                  "${CMAKE_CURRENT_SOURCE_DIR}/${rules}" "${list}" ${arg_FOLDERS})
endfunction()

set(folders common protocol program server client)
list(TRANSFORM folders PREPEND "${PROJECT_SOURCE_DIR}/" OUTPUT_VARIABLE waiting)
while(waiting)
    list(POP_FRONT waiting folder)
    get_directory_property(below DIRECTORY "${folder}" SUBDIRECTORIES)
    get_directory_property(here DIRECTORY "${folder}" BUILDSYSTEM_TARGETS)
    list(APPEND waiting ${below})
    foreach(target IN LISTS here)
        get_target_property(type ${target} TYPE)
        if(type MATCHES "STATIC_LIBRARY|EXECUTABLE")
            list(APPEND targets ${target})
        endif()
    endforeach()
endwhile()
add_layers_test(layers "${PROJECT_SOURCE_DIR}" layers.txt TARGETS ${targets} FOLDERS ${folders})

# A small tree with one fault of each kind.
race24_box(tangled tangled)
target_include_directories(tangled PRIVATE .)
set(faults
    "tangled/low/ping includes tangled/high/top.h, which is in a layer above it"
    "tangled/low/ping calls top of tangled/high/top.c, which is in a layer above it"
    "tangled/high/top includes tangled/low/calls.h, which tangled/high/ may not use"
    "tsort: tangled/low/pong")
set(kinds an_include a_call a_stranger a_hidden_cycle)
foreach(kind fault IN ZIP_LISTS kinds faults)
    add_layers_test(layers_catch_${kind} "${CMAKE_CURRENT_SOURCE_DIR}" tangled/layers.txt
                    TARGETS tangled FOLDERS tangled)
    set_tests_properties(layers_catch_${kind} PROPERTIES PASS_REGULAR_EXPRESSION "${fault}")
endforeach()
