race24_binary(solver-plain SOURCES solver_plain.c LIBRARIES race24_common)
race24_binary(race24-decks SOURCES decks.c LIBRARIES race24_common)
add_library(race24_school STATIC school.c)
target_link_libraries(race24_school PUBLIC race24_store)
race24_binary(race24-year SOURCES year.c LIBRARIES race24_school)

# It reads another process's figures from /proc.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    file(GLOB load CONFIGURE_DEPENDS "load/*.c")
    race24_binary(race24-load SOURCES ${load} LIBRARIES race24_net race24_school)
    target_compile_definitions(race24-load PRIVATE _GNU_SOURCE)
    add_dependencies(race24-load race24-server)
    add_test(NAME load_generator_plays COMMAND race24-load --small)
endif()
