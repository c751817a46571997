/* One person's hands, added up week by week, and where their level is heading. */
#ifndef RACE24_SERVER_STORE_REPORTS_PROGRESS_WEEKS_H
#define RACE24_SERVER_STORE_REPORTS_PROGRESS_WEEKS_H

#include "server/store/reports/progress/survey.h"

enum {
    WEEK_HANDS_LEAST = 5, /* to tell a pupil's solve rate, or to count toward their trend */
    WEEK_CLASS_HANDS_LEAST = 20,
    PRACTICE_HAND_MINUTES = 5, /* a hand that took longer was left lying */
    TREND_WEEKS_LEAST = 5,
    TREND_HALF_MOST = 3, /* weeks, on each side of the comparison */
    TREND_RISING_TENTHS = 3,
};

/* The hands of one week and edition. */
typedef struct {
    int week;
    Edition edition;
    ProgressWeek figures;
    int64_t at_level, level_sum; /* hands dealt by level, and the sum of the levels after them */
} Stint;

/* By week, then edition. The caller frees the items. */
typedef ARRAY(Stint) Stints;

/* Of every edition, whichever the survey asks for. */
Stints weeks_read(const Survey *survey, const Person *person);

/* Sums the editions that the survey asks for, and says where the level is heading. It leaves out
 * `weakest`. */
PupilProgress weeks_report(const Survey *survey, const Person *person, const Stints *stints,
                           Arena *arena);

/* Adds a week to a sum, which takes its start and any level. `enough` hands tell a solve rate. */
void weeks_add(ProgressWeek *sum, const ProgressWeek *week, int64_t enough);

/* `part` over `whole`, to the nearest, for a `part` of either sign. 0 of nothing is 0. */
int64_t weeks_mean(int64_t part, int64_t whole);

#endif
