/* Which form of a text goes with a number. The forms and their rules are those of Unicode's CLDR,
 * and client/web/shared/words.js has the same. */
#ifndef RACE24_COMMON_TEXT_PLURAL_H
#define RACE24_COMMON_TEXT_PLURAL_H

/* The ending of the form's key: ".zero", ".one", ".two", ".few" or ".many"; or "" for the usual
 * form. `rule` is a language's text for "language.plurals". `number` may be any text. */
const char *plural_suffix(const char *rule, const char *number);

/* Where such an ending begins in `key`, or NULL if it has none. */
const char *plural_suffix_in(const char *key);

#endif
