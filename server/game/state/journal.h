/* Writes what has changed as facts for the store. restore.c reads them back. */
#ifndef RACE24_SERVER_GAME_STATE_JOURNAL_H
#define RACE24_SERVER_GAME_STATE_JOURNAL_H

#include "server/game/state/model.h"

void journal_roster(Game *game, const Roster *roster);
void journal_pupil(Game *game, const Pupil *pupil);
void journal_game(Game *game, const char *title, const char *settings); /* NULL deletes it */
void journal_room(const Room *room, bool closed);
void journal_seat(const Seat *seat);
void journal_match(const Room *room);
void journal_entrant(const Seat *seat);
void journal_round(const Room *room);
void journal_hand(const Deal *deal);
void journal_drill(const Seat *seat, const Drill *drill, bool solved);
void journal_play(const Seat *seat, const Deal *deal);
void journal_attempt(Game *game, const AttemptFact *attempt);

/* An erasure, a move or a merge. */
void journal_change(Game *game, Fact change);

/* A copy of the fact whose texts live in `arena`. */
AttemptFact journal_copy_attempt(const AttemptFact *attempt, Arena *arena);

#endif
