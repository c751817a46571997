# The libraries, each as the target PkgConfig::NAME. The least versions are low enough for
# Ubuntu 22.04, but only those of Debian 12 are tested.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(UV REQUIRED IMPORTED_TARGET libuv>=1.43)
pkg_search_module(MSGPACK REQUIRED IMPORTED_TARGET msgpack-c>=6 msgpack>=3.3) # renamed in 6
pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET sqlite3>=3.34)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc>=2.4)
pkg_check_modules(QRENCODE REQUIRED IMPORTED_TARGET libqrencode>=4.0)
pkg_check_modules(NETTLE REQUIRED IMPORTED_TARGET nettle>=3.4)
pkg_check_modules(TOMMATH REQUIRED IMPORTED_TARGET libtommath>=1.2)
pkg_check_modules(MINIZIP REQUIRED IMPORTED_TARGET minizip>=1.1 zlib>=1.2.11)
pkg_check_modules(EXPAT REQUIRED IMPORTED_TARGET expat>=2.4)
# These two come without a file for pkg-config. On Linux, iconv is part of the C library.
list(PREPEND CMAKE_PREFIX_PATH ${RACE24_STATIC_LIBRARIES})
list(PREPEND CMAKE_FIND_ROOT_PATH ${RACE24_STATIC_LIBRARIES})
find_package(Iconv REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
file(STRINGS "${CSV_INCLUDE_DIR}/csv.h" csv_major REGEX "^#define CSV_MAJOR ")
string(REGEX MATCH "[0-9]+" csv_major "${csv_major}")
if(NOT csv_major GREATER_EQUAL 3)
    message(FATAL_ERROR "libcsv 3.0 or later is needed")
endif()
add_library(race24_csv UNKNOWN IMPORTED)
set_target_properties(race24_csv PROPERTIES IMPORTED_LOCATION "${CSV_LIBRARY}"
                      INTERFACE_INCLUDE_DIRECTORIES "${CSV_INCLUDE_DIR}")
# Loading Nettle and libtommath costs more than most solves do, so they are linked in where they
# can be. A system's package keeps them shared, so that the system's security fixes reach them.
foreach(name IN ITEMS NETTLE TOMMATH)
    find_library(${name}_ARCHIVE lib${${name}_LIBRARIES}.a HINTS ${${name}_LIBDIR})
    if(${name}_ARCHIVE AND NOT CMAKE_INSTALL_PREFIX STREQUAL "/usr")
        set_property(TARGET PkgConfig::${name} PROPERTY INTERFACE_LINK_LIBRARIES ${${name}_ARCHIVE})
    endif()
endforeach()
if(BUILD_TESTING)
    # Playing needs no cmocka: without it, tests/CMakeLists.txt reports the tests as skipped.
    pkg_check_modules(CMOCKA IMPORTED_TARGET cmocka>=1.1)
endif()
