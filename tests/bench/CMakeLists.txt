race24_program(solver-plain SOURCES solver_plain.c LIBRARIES race24_common)
