/* The traits of each mode, from schema/modes.def. */
#ifndef RACE24_PROTOCOL_MODE_H
#define RACE24_PROTOCOL_MODE_H

#include <stdbool.h>

enum {
#define MODE(UPPER, ...) MODE_##UPPER,
#include "protocol/schema/modes.def"
#undef MODE
    MODE_COUNT
};

enum { POINTS_DOTS = 0 };

typedef struct {
    const char *name;
    bool at_tables;   /* each table has a hand of its own; otherwise the room shares one */
    bool own_pace;    /* each seat has hands of its own, at its level, one after another */
    bool contest;     /* the first right answer alone scores, and ends the deal; otherwise all who
                       * solve it score, and it ends once they all have */
    int card_points;  /* for solving, where levels do not say; POINTS_DOTS: the hand's dots */
    int first_points; /* more for the first to solve, and one less for each after */
    int hint_points;
    int penalty_points; /* for a wrong call or a failed claim */
} Mode;

/* The mode with this value of the setting. */
const Mode *mode_of(int mode);

/* The value of the setting with this name. NULL and unknown names give the default. */
int mode_named(const char *name);

#endif
