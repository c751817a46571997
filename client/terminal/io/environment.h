/* What the user's terminal can show, and in which language. */
#ifndef RACE24_CLIENT_TERMINAL_IO_ENVIRONMENT_H
#define RACE24_CLIENT_TERMINAL_IO_ENVIRONMENT_H

#include "client/terminal/app/view/style.h"
#include "common/text/words.h"

/* Whether the terminal on standard output obeys escape sequences. */
bool environment_knows_sequences(void);

Look environment_look(bool is_tty, bool can_draw);

/* The user's language, or English where `look` could not show it. */
Language environment_language(Look look);

#endif
