/* A file's bytes as text, whichever way a spreadsheet or an editor saved it. */
#ifndef RACE24_SERVER_IMPORT_ENCODING_H
#define RACE24_SERVER_IMPORT_ENCODING_H

#include "common/base/memory.h"
#include "common/text/words.h"
#include "protocol/message.h"

typedef struct {
    const char *text;     /* UTF-8 with every line ending as \n */
    const char *encoding; /* its usual name */
    bool assumed;         /* nothing marks Windows-1252: it is what is left */
} PlainText;

/* Refuses what is not text, and says what it is instead. */
bool encoding_read(Bytes file, Arena *arena, PlainText *plain, Phrase *why);

/* Whether a name looks like another encoding's bytes that were read as Windows-1252. */
bool encoding_is_garbled(const char *name);

/* Whether it has letters that are rare in Western names, and are what Windows-1252 makes of
 * common Czech, Hungarian or Turkish ones. */
bool encoding_is_doubtful(const char *name);

#endif
