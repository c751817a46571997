/* The words that the pages show, as JSON in the reader's language. No I/O. */
#ifndef RACE24_SERVER_NET_HTTP_PAGE_WORDS_H
#define RACE24_SERVER_NET_HTTP_PAGE_WORDS_H

#include "common/base/memory.h"
#include "common/text/words.h"

/* The one that `language=TAG` in a URL's query names, or else the most wanted of those that we
 * have in an Accept-Language header, which may be NULL. */
Language page_words_language(const char *query, const char *accepted);

/* {"language":"es","words":{"ui.x":"..."}} for the keys with one of `prefixes`, which ends in
 * NULL. English fills the gaps. The text lives in `arena`. */
const char *page_words_json(Language language, const char *const *prefixes, Arena *arena);

#endif
