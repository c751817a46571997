/* Reads a class list as schools save it. Pure: bytes in, a preview out.
 *
 * The steps are encoding.c (bytes to text), grid.c (text to cells), plan.c and guess.c (which
 * columns hold what, with and without headings), person.c (cells to a name) and sift.c (whether it
 * is a pupil's). Every row that is not empty becomes a pupil, the headings, or a skipped row with
 * its reason. */
#ifndef RACE24_SERVER_IMPORT_ROSTER_H
#define RACE24_SERVER_IMPORT_ROSTER_H

#include "common/base/memory.h"
#include "common/text/words.h"
#include "protocol/message.h"
#include "server/limits.h"

/* Takes any bytes, and a layout or NULL. The preview lives in `arena`, has at least one pupil,
 * and holds only text that is safe on a terminal. Otherwise `why` has the cause and a way out. */
bool roster_read(const ReadRoster *request, Language language, Arena *arena, RosterPreview *preview,
                 Phrase *why);

#endif
