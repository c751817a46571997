/* The judge's findings as an attempt, for a match and for practice alike. */
#ifndef RACE24_SERVER_GAME_VERDICT_H
#define RACE24_SERVER_GAME_VERDICT_H

#include "common/maths/judge.h"
#include "server/game/request.h"

/* The attempt so far, with no points; its texts last as long as the request. With `diagnose`,
 * the message names the kind of slip. */
AttemptFact verdict_of(Request *request, const Judgement *judgement, bool diagnose);

#endif
