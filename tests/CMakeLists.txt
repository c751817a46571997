# A test sets the fields that it is about, and leaves the rest zero.
add_compile_options(-Wno-missing-field-initializers)

if(NOT CMOCKA_FOUND)
    set(why "cmocka is not installed, so the C tests were not built. ./run test installs it.")
    message(STATUS "${why}")
    add_test(NAME tests_that_need_cmocka COMMAND "${CMAKE_COMMAND}" -E echo "${why}")
    set_tests_properties(tests_that_need_cmocka PROPERTIES SKIP_REGULAR_EXPRESSION "cmocka")
    add_subdirectory(purity)
    return()
endif()

# Each folder of tests says what it links. Folders without C are run by Node.
file(GLOB lists CONFIGURE_DEPENDS "*/CMakeLists.txt" "unit/*/CMakeLists.txt")
foreach(list IN LISTS lists)
    get_filename_component(folder "${list}" DIRECTORY)
    add_subdirectory("${folder}")
endforeach()
