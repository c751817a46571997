/* Progress over the weeks, as a report and as files. Both add up the same figures. */
#ifndef RACE24_SERVER_STORE_REPORTS_PROGRESS_PROGRESS_H
#define RACE24_SERVER_STORE_REPORTS_PROGRESS_PROGRESS_H

#include "server/store/reports/csv.h"
#include "server/store/reports/progress/survey.h"

enum { PROGRESS_USUAL_WEEKS = 12 };

/* In `arena`, for a survey of a class or of one person. */
const ProgressReport *progress_report(const Survey *survey, Language language, Arena *arena);

/* Whether `table` is progress, facts or practice. */
bool progress_has_table(const char *table);

/* Adds one of those: its headings, then its rows until the file is longer than `most_bytes`. */
void progress_export(const Survey *survey, const char *table, size_t most_bytes, Csv *csv);

#endif
