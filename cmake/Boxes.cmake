# The three kinds of target. A folder is a box of the architecture: every C file in it
# belongs to the box, and the box links only to those that it may call.

# race24_box(NAME FOLDER [LIBRARY...]): a static library of the C files in and below FOLDER.
function(race24_box name folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.c")
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

# race24_binary(NAME SOURCES FILE... LIBRARIES LIBRARY...): a program in bin/.
function(race24_binary name)
    cmake_parse_arguments(arg "" "" "SOURCES;LIBRARIES" ${ARGN})
    add_executable(${name} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE ${arg_LIBRARIES})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
endfunction()

# race24_tests([LIBRARY...]): a cmocka program and a CTest test for each test_*.c here.
# CASES_DIR names the folder of shared test cases.
function(race24_tests)
    file(GLOB sources CONFIGURE_DEPENDS "test_*.c")
    foreach(source IN LISTS sources)
        get_filename_component(name "${source}" NAME_WE)
        add_executable(${name} "${source}")
        target_link_libraries(${name} PRIVATE ${ARGN} PkgConfig::CMOCKA)
        target_compile_definitions(${name} PRIVATE CASES_DIR="${PROJECT_SOURCE_DIR}/tests/cases")
        add_test(NAME ${name} COMMAND ${name})
    endforeach()
endfunction()
