file(GLOB sources CONFIGURE_DEPENDS "*.c")
add_executable(simulate ${sources})
target_link_libraries(simulate PRIVATE race24_fake_store race24_client_model race24_store)
if(RACE24_SANITIZE)
    target_compile_definitions(simulate PRIVATE RACE24_SANITIZE)
endif()

# Two runs, to use two cores. A seed replays exactly, so no allocation needs its stack recorded.
foreach(seed 1 1001)
    add_test(NAME simulation_${seed} COMMAND simulate --seed ${seed} --matches 150)
    set_tests_properties(simulation_${seed} PROPERTIES COST 100
                         ENVIRONMENT ASAN_OPTIONS=malloc_context_size=0)
endforeach()
