/* Which pupils of a class the rows of its new list are. A wrong guess would give a child another's
 * results, so a row is paired on its name only if neither side has a second candidate. What is left
 * after that is paired in order, and marked for the teacher. */
#ifndef RACE24_SERVER_GAME_PEOPLE_RELIST_H
#define RACE24_SERVER_GAME_PEOPLE_RELIST_H

#include "server/game/state/model.h"

typedef struct {
    PupilRow given;   /* with clean texts */
    Pupil *pupil;     /* found: NULL for a newcomer */
    const char *name; /* found: with a suffix if another row has it too */
    bool unsure;
} ListedRow;

/* Fills in what is found. `roster` is NULL for a new class. The names go into `arena`. */
void relist_pair(const Roster *roster, ListedRow *rows, size_t count, Arena *arena);

#endif
