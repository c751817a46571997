race24_box(race24_program . race24_common)
