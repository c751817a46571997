# Each folder of tests says what it links. Folders without C are run by Node.
file(GLOB lists CONFIGURE_DEPENDS "*/CMakeLists.txt" "unit/*/CMakeLists.txt")
foreach(list IN LISTS lists)
    get_filename_component(folder "${list}" DIRECTORY)
    add_subdirectory("${folder}")
endforeach()
