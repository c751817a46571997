/* Dates as people read and type them, in local time. `ms` counts from 1970. */
#ifndef RACE24_PROGRAM_DATE_H
#define RACE24_PROGRAM_DATE_H

#include "common/text/line.h"

/* "2026-03-09 14:05"; empty for a time that the system cannot show. */
Line date_format(int64_t ms);

/* The start of a day that is written "2026-03-09". False for any other text, and for a day that no
 * calendar has. */
bool date_parse(const char *text, int64_t *ms);

#endif
