/* The parts of a --json answer, printed on standard output. */
#ifndef RACE24_CLIENT_CLI_JSON_H
#define RACE24_CLIENT_CLI_JSON_H

#include <stddef.h>

#include "common/maths/card.h"

/* A quoted string. `text` may hold any bytes. */
void json_print_string(const char *text);

/* [3,3,8,8] */
void json_print_cards(const Card *cards, size_t count);

#endif
