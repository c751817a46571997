add_library(race24_pupils STATIC classroom.c mind.c tactic.c)
target_link_libraries(race24_pupils PUBLIC race24_scene)
race24_tests(race24_pupils)
race24_binary(race24-trials SOURCES trials.c mind.c LIBRARIES race24_common)
