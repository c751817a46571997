cmake_minimum_required(VERSION 3.18)
project(race24 VERSION 1.0.0 LANGUAGES C
        DESCRIPTION "The 24 game as a classroom match over a LAN")

include(CTest)
list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(Compiler)
include(Dependencies)
include(Boxes)

add_subdirectory(common)
add_subdirectory(protocol)
add_subdirectory(server)
add_subdirectory(client)
include(Install)
if(BUILD_TESTING)
    add_subdirectory(tests)
    add_subdirectory(tools)
endif()
