/* Who may be the teacher, and by which names the server is reached. */
#ifndef RACE24_SERVER_GAME_PEOPLE_GATE_H
#define RACE24_SERVER_GAME_PEOPLE_GATE_H

#include "server/game/state/model.h"

typedef enum { GATE_OPEN, GATE_WRONG_KEY, GATE_TOO_MANY_KEYS } GateAnswer;

/* Tries the host key, the pass or the ticket. `key` may be NULL. */
GateAnswer gate_try(Game *game, Link *link, const char *key);

/* Someone has used this name for the server. It is strange until a teacher has used it too. */
void gate_note_name(Game *game, const char *name, bool by_teacher);

/* The first strange name, or NULL. */
const char *gate_strange_name(const Game *game);

/* Sets the URL that pupils are shown in place of an address. Once it is `sure`, it stays. */
void gate_set_site(Game *game, const char *site, bool sure);

void gate_free(Gate *gate);

#endif
