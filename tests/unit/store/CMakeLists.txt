add_library(store_fixture STATIC fixture.c flaky_disk.c)
target_link_libraries(store_fixture PUBLIC race24_store PkgConfig::CMOCKA)
race24_tests(store_fixture)
target_link_libraries(test_frozen PRIVATE race24_game)
