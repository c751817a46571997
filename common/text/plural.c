#include "common/text/plural.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"

static const char *const SUFFIXES[] = {".zero", ".one", ".two", ".few", ".many"};

static const char *in_arabic(unsigned long long count)
{
    if (count <= 2)
        return SUFFIXES[count];
    return count % 100 > 10 ? ".many" : count % 100 > 2 ? ".few" : "";
}

const char *plural_suffix(const char *rule, const char *number)
{
    number += *number == '-';
    if (*number < '0' || *number > '9')
        return "";
    char *rest;
    unsigned long long count = strtoull(number, &rest, 10);
    if (strcmp(rule, "french") == 0)
        return count <= 1 && (*rest == '\0' || *rest == '.' || *rest == ',') ? ".one" : "";
    if (*rest != '\0')
        return "";
    return strcmp(rule, "arabic") == 0 ? in_arabic(count) : count == 1 ? ".one" : "";
}

const char *plural_suffix_in(const char *key)
{
    const char *last = strrchr(key, '.');
    for (size_t i = 0; last != NULL && i < COUNT_OF(SUFFIXES); i++)
        if (strcmp(last, SUFFIXES[i]) == 0)
            return last;
    return NULL;
}
