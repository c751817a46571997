/* The reports on a match and on a pupil. Each lives in `arena`, and is NULL if there is no such
 * match or pupil. */
#ifndef RACE24_SERVER_STORE_REPORTS_REPORTS_H
#define RACE24_SERVER_STORE_REPORTS_REPORTS_H

#include "common/text/words.h"
#include "protocol/message.h"
#include "server/store/database.h"

const MatchReport *report_on_match(Database *database, int64_t match, Language language,
                                   Arena *arena);

const PupilReport *report_on_pupil(Database *database, const OnPupil *request, Language language,
                                   Arena *arena);

#endif
