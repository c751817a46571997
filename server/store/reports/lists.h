/* The plain lists: matches, pupils and attempts. Everything they point to lives in `arena`. */
#ifndef RACE24_SERVER_STORE_REPORTS_LISTS_H
#define RACE24_SERVER_STORE_REPORTS_LISTS_H

#include "protocol/message.h"
#include "server/limits.h"
#include "server/store/database.h"

/* Each fills in its part of `records`, and `more`. */
void lists_matches(Database *database, const ListMatches *request, Arena *arena, Records *records);
void lists_pupils(Database *database, Arena *arena, Records *records);
void lists_attempts(Database *database, const AttemptLog *request, Arena *arena, Records *records);

/* False if there is none. */
bool lists_one_match(Database *database, int64_t match, Arena *arena, MatchRow *row);
bool lists_one_pupil(Database *database, const OnPupil *request, Arena *arena, PupilSummary *row);

#endif
