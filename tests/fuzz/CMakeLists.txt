# Each target is built as replay_NAME, which CTest runs on corpus/NAME.txt. In a build that run.sh
# has configured for libFuzzer, it is also built as fuzz_NAME.
add_library(race24_fuzz STATIC fuzz.c)
target_link_libraries(race24_fuzz PUBLIC race24_protocol)
add_library(race24_replay OBJECT replay.c)
target_link_libraries(race24_replay PUBLIC race24_fuzz)

function(race24_fuzz_target name)
    add_executable(replay_${name} fuzz_${name}.c)
    target_link_libraries(replay_${name} PRIVATE race24_replay race24_fuzz ${ARGN})
    add_test(NAME replay_${name}
             COMMAND replay_${name} "${CMAKE_CURRENT_SOURCE_DIR}/corpus/${name}.txt")
    if(CMAKE_C_FLAGS MATCHES "fuzzer-no-link")
        add_executable(fuzz_${name} fuzz_${name}.c)
        target_link_libraries(fuzz_${name} PRIVATE race24_fuzz ${ARGN} -fsanitize=fuzzer)
    endif()
endfunction()

race24_fuzz_target(frames)
race24_fuzz_target(game race24_fake_store)
race24_fuzz_target(expr)
race24_fuzz_target(texts)
race24_fuzz_target(http race24_net)
race24_fuzz_target(site race24_net)
race24_fuzz_target(websocket race24_net)
race24_fuzz_target(roster race24_import)
race24_fuzz_target(discovery)
race24_fuzz_target(terminal race24_client_view)
race24_fuzz_target(host race24_client_desk race24_client_projector)
