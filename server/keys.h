/* The secrets that stand in for the host key, and whether that key could be guessed. */
#ifndef RACE24_SERVER_KEYS_H
#define RACE24_SERVER_KEYS_H

#include <stdbool.h>

enum { KEY_TEXT_SIZE = 33 };

bool keys_is_weak(const char *key);

/* For a link that works once. Returns 0, or libuv's error. */
int keys_make_ticket(char ticket[KEY_TEXT_SIZE]);

/* What a console keeps in place of the host key. It lasts as long as both keys do, and is as hard
 * to guess as the stored one. */
void keys_make_pass(const char *stored_key, const char *host_key, char pass[KEY_TEXT_SIZE]);

#endif
