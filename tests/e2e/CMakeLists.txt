# The tests here are run by Node. They load this library into a program to move its clocks.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_library(clock_jump MODULE support/clock_jump.c)
    target_compile_options(clock_jump PRIVATE -fno-sanitize=all)
    target_link_options(clock_jump PRIVATE -fno-sanitize=all)
    set_target_properties(clock_jump PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
endif()
