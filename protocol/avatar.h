/* The pictures that a player may choose from. The set is fixed, so an avatar says nothing that a
 * player wrote. */
#ifndef RACE24_PROTOCOL_AVATAR_H
#define RACE24_PROTOCOL_AVATAR_H

#include <stdint.h>

enum { AVATAR_COUNT = 12 };

/* The emoji with this number, from 1; or NULL. */
const char *avatar_picture(int64_t number);

/* 0 if it is none of them. */
int avatar_number(const char *picture);

#endif
