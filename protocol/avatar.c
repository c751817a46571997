#include "protocol/avatar.h"

#include <string.h>

/* Their numbers are stored, so a new one goes at the end. */
static const char pictures[AVATAR_COUNT][5] = {"🦊", "🐼",    "🐯", "🐸", "🐙",    "🦉",
                                               "🐢",    "🦄", "🐧", "🐨", "🦁", "🐝"};

const char *avatar_picture(int64_t number)
{
    return number >= 1 && number <= AVATAR_COUNT ? pictures[number - 1] : NULL;
}

int avatar_number(const char *picture)
{
    for (int i = 0; i < AVATAR_COUNT; i++)
        if (strcmp(pictures[i], picture) == 0)
            return i + 1;
    return 0;
}
