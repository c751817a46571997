/* What the tests of class lists share. */
#ifndef RACE24_TESTS_UNIT_IMPORT_LISTS_H
#define RACE24_TESTS_UNIT_IMPORT_LISTS_H

#include <stdio.h>

#include "server/import/roster.h"

#define FILE_OF(literal)                                \
    {                                                   \
        (const uint8_t *)(literal), sizeof(literal) - 1 \
    }

/* The names with | between them, each with its #id and @group. */
static inline const char *describe(const RosterPreview *preview, char *out, size_t size)
{
    size_t used = 0;
    out[0] = '\0';
    for (size_t i = 0; i < preview->pupils.count; i++) {
        const PupilRow *pupil = &preview->pupils.items[i];
        const char *id = pupil->school_id, *group = pupil->group;
        used +=
            (size_t)snprintf(out + used, size - used, "%s%s%s%s%s%s", i > 0 ? "|" : "", pupil->name,
                             id ? "#" : "", id ? id : "", group ? "@" : "", group ? group : "");
    }
    return out;
}

/* Asserts what a request gives: its pupils as above, or the key of its refusal. */
#define assert_reads(expected, ...)                                                         \
    do {                                                                                    \
        Arena arena_ = {0};                                                                 \
        RosterPreview preview_;                                                             \
        Phrase why_;                                                                        \
        char names_[512];                                                                   \
        bool read_ = roster_read(&(ReadRoster){__VA_ARGS__}, 0, &arena_, &preview_, &why_); \
        assert_string_equal(read_ ? describe(&preview_, names_, sizeof names_) : why_.key,  \
                            expected);                                                      \
        arena_free(&arena_);                                                                \
    } while (0)

#endif
