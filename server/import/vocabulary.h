/* The words that class lists use, in the main European and Asian languages. Case, accents,
 * spacing and punctuation never matter. */
#ifndef RACE24_SERVER_IMPORT_VOCABULARY_H
#define RACE24_SERVER_IMPORT_VOCABULARY_H

#include <stdbool.h>

typedef enum {
    HEADING_UNKNOWN,
    HEADING_GIVEN,
    HEADING_FAMILY,
    HEADING_OTHER_FAMILY, /* "Nom d'usage", filled in for the few who have one */
    HEADING_NAME,         /* the whole name, or whichever half has no column of its own */
    HEADING_WHOLE,
    HEADING_GIVEN_FAMILY, /* both in one cell, in this order */
    HEADING_FAMILY_GIVEN,
    HEADING_PARTICLE, /* van, de */
    HEADING_SECOND_FAMILY,
    HEADING_SUFFIX,
    HEADING_ID, /* from here on, no part of a name */
    HEADING_GROUP,
    HEADING_CLASS,
    HEADING_ROLE,
    HEADING_STATUS,
    HEADING_ENABLED,
    HEADING_OTHER, /* known, and never kept */
    HEADING_COUNT
} Heading;

Heading vocabulary_heading(const char *cell);

static inline bool heading_holds_names(Heading heading)
{
    return heading >= HEADING_GIVEN && heading <= HEADING_FAMILY_GIVEN;
}

/* Whether a heading could as well be a pupil: Mark, Child, or Zak, which is Czech for one. */
bool vocabulary_is_also_name(const char *cell);

/* Whether a heading is in a language that Windows-1252 cannot spell, such as Polish. */
bool vocabulary_needs_other_code_page(const char *cell);

bool vocabulary_is_label(const char *text); /* "Points Possible", "Total" */
bool vocabulary_is_adult(const char *role);
bool vocabulary_has_left(const char *status);
bool vocabulary_is_suffix(const char *text); /* "Jr." */
bool vocabulary_is_tag(const char *text);    /* "Guest", as in "Bo Li (Guest)" */
bool vocabulary_is_no_group(const char *group);
bool vocabulary_has_title_word(const char *text);
bool vocabulary_has_name_word(const char *text); /* as in "Name on badge" */

#endif
