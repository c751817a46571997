/* Reads a class list as schools save it: bytes in, a preview out.
 *
 * encoding.c and split.c make a grid of text, and workbook.c of a sheet. planner.c guesses what its
 * columns are, and the request overrules that. preview.c then goes through the rows, with sift.c
 * to say which are pupils and person.c to make their names. */
#ifndef RACE24_SERVER_IMPORT_ROSTER_H
#define RACE24_SERVER_IMPORT_ROSTER_H

#include "common/base/memory.h"
#include "common/text/words.h"
#include "protocol/message.h"
#include "server/limits.h"

/* Takes any request. The preview lives in `arena`, holds only text that is safe on a terminal, and
 * has a pupil unless `table` is set. Otherwise `why` has the cause and a way out, and of the
 * preview only `assumed`, `sheets` and `sheet` hold. */
bool roster_read(const ReadRoster *request, Language language, Arena *arena, RosterPreview *preview,
                 Phrase *why);

#endif
