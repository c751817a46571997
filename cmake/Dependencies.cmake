# The libraries, each as the target PkgConfig::NAME.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(UV REQUIRED IMPORTED_TARGET libuv)
pkg_search_module(MSGPACK REQUIRED IMPORTED_TARGET msgpack-c msgpack) # renamed in version 6
pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET sqlite3)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(QRENCODE REQUIRED IMPORTED_TARGET libqrencode)
if(BUILD_TESTING)
    # Playing needs no cmocka: without it, tests/CMakeLists.txt reports the tests as skipped.
    pkg_check_modules(CMOCKA IMPORTED_TARGET cmocka)
endif()
