#include "program/date.h"

#include <string.h>
#include <time.h>

#include "common/base/number.h"

Line date_format(int64_t ms)
{
    Line line = {""};
    time_t seconds = (time_t)(ms / 1000);
    const struct tm *local = localtime(&seconds);
    if (local)
        strftime(line.text, sizeof line.text, "%Y-%m-%d %H:%M", local);
    return line;
}

bool date_parse(const char *text, int64_t *ms)
{
    int64_t year, month, day;
    if (strlen(text) != strlen("2026-03-09") || text[4] != '-' || text[7] != '-' ||
        number_parse(text, 4, &year) != NUMBER_OK ||
        number_parse(text + 5, 2, &month) != NUMBER_OK ||
        number_parse(text + 8, 2, &day) != NUMBER_OK)
        return false;
    struct tm local = {
        .tm_year = (int)year - 1900, .tm_mon = (int)month - 1, .tm_mday = (int)day, .tm_isdst = -1};
    *ms = (int64_t)mktime(&local) * 1000;
    /* mktime turns the 30th of February into a day of March. */
    return *ms >= 0 && local.tm_mon == month - 1 && local.tm_mday == day;
}
