# For developers: built with the tests, and never installed.
foreach(tool IN ITEMS agreement fit)
    add_executable(race24-${tool} ${tool}.c)
    target_link_libraries(race24-${tool} PRIVATE race24_common)
endforeach()
