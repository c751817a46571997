/* A school's results, made up in SQL. Any failure ends the program. */
#ifndef RACE24_TESTS_BENCH_SCHOOL_H
#define RACE24_TESTS_BENCH_SCHOOL_H

enum { SCHOOL_YEAR_MATCHES = 1000 };

/* Stores matches in an empty folder, as version 1 of the database did. Returns how many attempts.
 */
int school_store(const char *folder, int matches);

/* Adds a year of one class's sprints to a year of matches that has been migrated. */
void school_add_sprints(const char *folder);

#endif
