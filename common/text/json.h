/* Writing text into JSON. */
#ifndef RACE24_COMMON_TEXT_JSON_H
#define RACE24_COMMON_TEXT_JSON_H

/* `text`, which may hold any bytes, as a JSON string with its quotes. Controls are escaped, so it
 * is safe in a terminal too, and a byte that is not UTF-8 becomes U+FFFD. The caller frees it. */
char *json_quote(const char *text);

#endif
