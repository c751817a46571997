/* Follows a plan row by row, and tells the teacher what was done. Every row that is not empty
 * becomes a pupil, the headings, or a skipped row with its reason. */
#ifndef RACE24_SERVER_IMPORT_PREVIEW_H
#define RACE24_SERVER_IMPORT_PREVIEW_H

#include "common/text/words.h"
#include "protocol/message.h"
#include "server/import/person.h"
#include "server/import/plan.h"

typedef struct {
    Arena *arena;
    Language language;
    bool table; /* as in the request */
    RosterPreview *preview;
} Previewing;

/* Starts a preview that has nothing but room for its notes. */
void preview_start(const Previewing *job);

void preview_warn(const Previewing *job, Phrase phrase);

/* Fails if there is no pupil, which leaves the other rows in the preview; or too many. */
bool preview_fill(const Previewing *job, const Plan *plan, NameOrder order, Phrase *why);

/* A cell, made safe and short enough to show. */
const char *preview_shown(const char *text, Arena *arena);

#endif
