race24_tests(race24_import)
