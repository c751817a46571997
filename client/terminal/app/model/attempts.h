/* The history as a client knows it: the latest attempts, each once, in order of `seq`. */
#ifndef RACE24_CLIENT_TERMINAL_APP_MODEL_ATTEMPTS_H
#define RACE24_CLIENT_TERMINAL_APP_MODEL_ATTEMPTS_H

#include "common/base/memory.h"
#include "protocol/message.h"

enum { ATTEMPTS_MAX = 1000 };

/* All zeros is empty. The entries own their texts. */
typedef ARRAY(Entry) Attempts;

/* Copies `entry` in, over any with the same `seq`, and drops the oldest beyond ATTEMPTS_MAX.
 * Returns whether it is new. */
bool attempts_merge(Attempts *attempts, const Entry *entry);

void attempts_free(Attempts *attempts);

#endif
