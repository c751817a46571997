/* Mathematics as a line of text for a reader. */
#ifndef RACE24_COMMON_MATHS_MATHS_LINE_H
#define RACE24_COMMON_MATHS_MATHS_LINE_H

#include "common/text/line.h"

/* Numbers and expressions as the server prints them, with the language's decimal mark. They can be
 * typed back. */
Line line_maths(Language language, const char *text);

/* The exact value of `expr`, such as "49/2". Beside decimals it is a decimal. Either may be NULL.
 */
Line line_value(Language language, const char *expr, const char *value);

#endif
