/* race24 solve --targets: which targets of a range each hand makes. */
#ifndef RACE24_CLIENT_CLI_SOLVE_RANGE_H
#define RACE24_CLIENT_CLI_SOLVE_RANGE_H

#include "client/cli/hands.h"

/* As hands_answer, for a range whose `text` is such as "100-999". A hand that makes none of it
 * gives CLI_NO. */
int solve_range(HandsCommand command, const char *text, int count, char *const *words);

#endif
