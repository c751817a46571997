/* A file's bytes as text. An encoding is named, or Unicode shows itself; none is worked out from
 * the letters, which fails on short lists. A teacher who sees the names picks right at once. */
#ifndef RACE24_SERVER_IMPORT_ENCODING_H
#define RACE24_SERVER_IMPORT_ENCODING_H

#include "common/base/memory.h"
#include "common/text/words.h"
#include "protocol/message.h"

enum { ENCODING_ASSUMED_PAGE = 1252 };
#define ENCODING_ASSUMED "windows-1252"

/* The key of the words that refuse a well-known kind of file which is no list, or NULL. */
const char *encoding_foreign_kind(Bytes file);

/* The encoding that a byte order mark gives; or else `named`, unless that is NULL; or else the
 * form of Unicode that the file is in; or else NULL. */
const char *encoding_of(Bytes file, const char *named);

/* UTF-8 without controls, but for \t and the \n that ends each line; or NULL. */
char *encoding_read(Bytes file, const char *encoding, Arena *arena, Phrase *why);

/* Sets `encodings`. */
void encoding_offer(Bytes file, Arena *arena, RosterPreview *preview);

#endif
