/* Comparing, sorting and searching, for arrays that may be empty. */
#ifndef RACE24_SERVER_STORE_REPORTS_ORDER_H
#define RACE24_SERVER_STORE_REPORTS_ORDER_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define SEARCH(key, array, compare) \
    ((array).count == 0             \
         ? NULL                     \
         : bsearch((key), (array).items, (array).count, sizeof *(array).items, (compare)))

#define SORT(array, compare)      \
    ((array).count == 0 ? (void)0 \
                        : qsort((array).items, (array).count, sizeof *(array).items, (compare)))

static inline int order_by(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

static inline int order_then(int first, int second)
{
    return first != 0 ? first : second;
}

static inline bool same_text(const char *text_or_null, const char *word)
{
    return text_or_null != NULL && strcmp(text_or_null, word) == 0;
}

#endif
