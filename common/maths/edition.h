/* The editions, whose rows are in editions.def, and the two settings that narrow any of them. */
#ifndef RACE24_COMMON_MATHS_EDITION_H
#define RACE24_COMMON_MATHS_EDITION_H

#include <stdbool.h>

#include "common/maths/fraction.h"
#include "common/maths/token.h"
#include "common/text/words.h"

typedef enum {
#define EDITION(id, ...) EDITION_##id,
#include "common/maths/editions.def"
#undef EDITION
    EDITION_COUNT
} Edition;

/* What is asked of the steps of an answer. These combine with |. */
typedef enum {
    STEPS_ANY = 0,
    STEPS_WHOLE = 1,
    STEPS_NOT_NEGATIVE = 2,
    STEPS_NOT_ZERO = 4,
    STEPS_ONE_POWER = 8, /* exactly one of them is a power or a root */
} StepRule;

/* Sets of signs, with the bit 1 << op for each. */
enum {
    SIGNS_ADD_SUB = 1 << OPERATOR_ADD | 1 << OPERATOR_SUB,
    SIGNS_MUL_DIV = 1 << OPERATOR_MUL | 1 << OPERATOR_DIV,
    SIGNS_ALL = SIGNS_ADD_SUB | SIGNS_MUL_DIV,
};

/* All zeros is the classic game. */
typedef struct {
    unsigned banned; /* the signs that may not be used */
    StepRule steps;
    bool spare_cards; /* cards may be left out */
    int near; /* an answer within this of the target is near; 0 if that counts for nothing */
    Notation typing;
} PuzzleRules;

/* The settings that an edition's deck follows. It ignores the others. */
enum {
    USES_NONE = 0,
    USES_TARGET = 1, /* without it, each hand is dealt its own */
    USES_HAND_SIZE = 2,
    USES_CARD_RANGE = 4,
    USES_FRACTIONS = 8,
};

typedef struct {
    char name[16];
    char rules_key[28];   /* see puzzle_rules */
    int youngest, oldest; /* the ages that it suits; 99 stands for "and up" */
    char sample[16];      /* the faces of a hand that makes `sample_target` */
    int sample_target;
    unsigned settings; /* USES_... */
    PuzzleRules rules;
    int least_card, most_card;     /* in a teacher's own hands */
    int least_target, most_target; /* of those that are dealt */
    double bulk, middle, spread;   /* its scale of difficulty: see coach/grade.c */
} EditionInfo;

const EditionInfo *edition_info(Edition edition);

static inline bool edition_deals_target(Edition edition)
{
    return !(edition_info(edition)->settings & USES_TARGET);
}

/* The parsers write `out` only on success, and otherwise `why`, unless that is NULL. */

bool edition_parse(const char *name, Edition *out, Phrase *why);

#define OPERATORS_TEXT_SIZE (OPERATOR_COUNT + 1)

/* Reads the signs that are allowed, in any spelling and order, and gives those that are not. */
bool operators_parse(const char *text, unsigned *banned, Phrase *why);

/* Prints the signs that are allowed, such as "+-", and returns `out`. */
const char *operators_format(unsigned banned, char out[OPERATORS_TEXT_SIZE]);

/* The bit 1 << n for the n times table. 0 asks for none. */
typedef unsigned TimesTables;

#define TIMES_TABLE_MOST 12 /* the highest table, and how far each one goes */
#define TIMES_TABLES_TEXT_SIZE (3 * TIMES_TABLE_MOST)

/* Reads "6 7 8", "6,7,8", "6-8" or "". */
bool times_tables_parse(const char *text, TimesTables *out, Phrase *why);

/* Prints "6 7 8", and returns `out`. */
const char *times_tables_format(TimesTables tables, char out[TIMES_TABLES_TEXT_SIZE]);

/* What a class or a pupil has chosen to work on. All zeros is the classic game. */
typedef struct {
    Edition edition;
    unsigned banned; /* by `operators`, besides the edition's own */
    TimesTables tables;
} Topic;

static inline bool topic_is_plain(Topic topic)
{
    return topic.edition == EDITION_CLASSIC && topic.banned == 0 && topic.tables == 0;
}

/* Reads the three settings, of which any may be NULL for its default. */
bool topic_parse(const char *edition, const char *operators, const char *times_tables, Topic *out,
                 Phrase *why);

/* The edition's rules, narrowed. */
PuzzleRules topic_rules(Topic topic);

#endif
