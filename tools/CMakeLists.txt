# For developers: built with the tests, and never installed.
foreach(tool IN ITEMS agreement fit reference)
    add_executable(race24-${tool} ${tool}.c)
    target_link_libraries(race24-${tool} PRIVATE race24_protocol)
endforeach()

# The generated page, and the command that brings it up to date.
set(reference_page "${PROJECT_SOURCE_DIR}/docs/messages.md")
add_test(NAME reference_is_fresh COMMAND race24-reference --check "${reference_page}")
add_custom_target(reference COMMAND race24-reference --write "${reference_page}")
