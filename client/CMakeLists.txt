race24_box(race24_cli cli race24_common)
race24_program(race24 SOURCES main.c LIBRARIES race24_cli)
