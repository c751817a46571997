# The pure boxes may call each other and what allowed.txt lists, and nothing else.
set(check "${CMAKE_COMMAND}" "-DNM=${CMAKE_NM}" -P "${CMAKE_CURRENT_SOURCE_DIR}/check.cmake" --)
foreach(box IN ITEMS race24_common race24_protocol race24_game race24_client_model
                     race24_client_view race24_client_host race24_client_desk
                     race24_client_projector)
    list(APPEND pure "$<TARGET_FILE:${box}>")
endforeach()
add_test(NAME purity COMMAND ${check} ${pure})

add_library(impure STATIC impure.c)
target_link_libraries(impure PRIVATE PkgConfig::UV)
add_test(NAME purity_catches_io COMMAND ${check} "$<TARGET_FILE:impure>")
set_tests_properties(purity_catches_io PROPERTIES PASS_REGULAR_EXPRESSION
                     "CMake Error.*uses remove.*uses time.*uses uv_hrtime")
