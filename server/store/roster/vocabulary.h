/* The words that class lists use, in the main European languages and Chinese. Case, accents,
 * spacing and punctuation never matter. */
#ifndef RACE24_SERVER_STORE_ROSTER_VOCABULARY_H
#define RACE24_SERVER_STORE_ROSTER_VOCABULARY_H

#include <stdbool.h>

typedef enum {
    HEADING_UNKNOWN,
    HEADING_GIVEN,
    HEADING_FAMILY,
    HEADING_NAME, /* the whole name, or whichever half has no column of its own */
    HEADING_WHOLE,
    HEADING_GIVEN_FAMILY, /* both in one cell, in this order */
    HEADING_FAMILY_GIVEN,
    HEADING_PARTICLE, /* van, de */
    HEADING_SECOND_FAMILY,
    HEADING_ID,
    HEADING_GROUP,
    HEADING_CLASS,
    HEADING_ROLE,
    HEADING_STATUS,
    HEADING_OTHER, /* known, and never kept */
    HEADING_COUNT
} Heading;

Heading vocabulary_heading(const char *cell);

static inline bool heading_holds_names(Heading heading)
{
    return heading >= HEADING_GIVEN && heading <= HEADING_FAMILY_GIVEN;
}

/* Whether a heading could as well be a pupil: Zak is Czech for one, and Adi Turkish for name. */
bool vocabulary_is_also_name(const char *cell);

bool vocabulary_is_label(const char *text); /* "Points Possible", "Total" */
bool vocabulary_is_adult(const char *role);
bool vocabulary_has_left(const char *status);
bool vocabulary_is_suffix(const char *text); /* "Jr." */
bool vocabulary_has_title_word(const char *text);
bool vocabulary_has_name_word(const char *text); /* as in "Name on badge" */

#endif
