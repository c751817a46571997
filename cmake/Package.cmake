# How CPack names and describes the packages. scripts/package.sh picks the kind.
set(CPACK_PACKAGE_CONTACT "The Race24 authors")
set(CPACK_PACKAGE_DESCRIPTION
    "A teacher starts one server, and pupils race to make 24 from four cards, in a\n"
    "browser or a terminal. It needs no accounts and no internet. An exact solver\n"
    "comes with it.")
string(JOIN "" CPACK_PACKAGE_DESCRIPTION ${CPACK_PACKAGE_DESCRIPTION})
string(TOLOWER "race24-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}"
       CPACK_PACKAGE_FILE_NAME)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOURCE_GENERATOR "")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "xdg-utils, www-browser")
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_PRE_BUILD_SCRIPTS "${packaging}/linux/debian.cmake")

include(CPack)
