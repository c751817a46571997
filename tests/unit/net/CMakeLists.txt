race24_tests(race24_net race24_program)
target_sources(test_options PRIVATE "${PROJECT_SOURCE_DIR}/server/options.c"
                                    "${PROJECT_SOURCE_DIR}/server/keys.c")
