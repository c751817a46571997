race24_box(race24_cli cli race24_program PkgConfig::UV)
add_subdirectory(terminal)
race24_binary(race24 SOURCES main.c LIBRARIES race24_cli race24_terminal)
race24_binary(TwentyFour SOURCES twentyfour.c LIBRARIES race24_cli)
