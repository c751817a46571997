#include "server/store/roster/person.h"

#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

#include "common/text.h"
#include "server/store/roster/vocabulary.h"

#define BLANKS " \t\n"

static char *copy_trimmed(const char *start, const char *end, Arena *arena)
{
    while (start < end && strchr(BLANKS ",;", *start) != NULL)
        start++;
    while (start < end && strchr(BLANKS ",;", end[-1]) != NULL)
        end--;
    size_t length = (size_t)(end - start);
    return memcpy(arena_new(arena, length + 1, 1), start, length);
}

static Shape shape_of(const char *text, size_t length)
{
    Shape shape = {0};
    int upper = 0, lower = 0, wide = 0;
    for (bool in_word = false; length > 0;) {
        int32_t code;
        size_t size = text_decode(text, length, &code);
        text += size;
        length -= size;
        utf8proc_category_t category = utf8proc_category(code);
        bool letter = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
        shape.letters += letter;
        shape.digits += category == UTF8PROC_CATEGORY_ND;
        shape.words += !in_word && !text_is_space(code);
        in_word = !text_is_space(code);
        upper += category == UTF8PROC_CATEGORY_LU;
        lower += category == UTF8PROC_CATEGORY_LL && code != 0xDF; /* ß has no usual capital */
        wide += letter && utf8proc_charwidth(code) == 2;
    }
    shape.capitals = upper >= 2 && lower == 0;
    shape.eastern = wide > 0 && wide == shape.letters;
    return shape;
}

Shape person_shape(const char *text)
{
    Shape shape = shape_of(text, strlen(text));
    const char *at = strchr(text, '@');
    shape.address = (at != NULL && at > text && strchr(at, '.') != NULL) || strstr(text, "://");
    return shape;
}

bool person_is_wordy(const char *text)
{
    Shape shape = person_shape(text);
    return (shape.letters > 1 || shape.eastern) && shape.digits == 0 && !shape.address;
}

static const char *skip_numbering(const char *cell)
{
    static const char *const bullets[] = {"- ", "* ", "•", "– ", "·", "◦", "▪", "●", "☐"};
    for (size_t i = 0; i < COUNT_OF(bullets); i++)
        if (strncmp(cell, bullets[i], strlen(bullets[i])) == 0)
            return cell + strlen(bullets[i]);
    const char *number = cell + (*cell == '(' || *cell == '#');
    const char *after = number + strspn(number, "0123456789");
    const char *name = after + strspn(after, BLANKS ".):-");
    if (strncmp(name, "、", strlen("、")) == 0)
        name += strlen("、");
    bool numbered = after > number && after - number <= 4 && name > after;
    return numbered && shape_of(name, text_character_length(name)).letters > 0 ? name : cell;
}

const char *person_trim(const char *cell, Arena *arena)
{
    const char *start = skip_numbering(cell), *end = start + strlen(start);
    const char *bracket = strpbrk(start, "<(");
    if (bracket != NULL && bracket > start && person_shape(bracket).address)
        end = bracket;
    return copy_trimmed(start, end, arena);
}

/* Where the opening words in capitals end. */
static const char *skip_capitals(const char *name)
{
    while (shape_of(name, strcspn(name, BLANKS)).capitals) {
        name += strcspn(name, BLANKS);
        name += strspn(name, BLANKS);
    }
    return name;
}

bool person_leads_with_capitals(const char *name)
{
    const char *rest = skip_capitals(name);
    return rest > name && person_is_wordy(rest);
}

const char *person_join(const char *given, const char *family, Arena *arena)
{
    size_t size = strlen(given) + strlen(family) + 2;
    char *name = arena_new(arena, size, 1);
    if (person_shape(given).eastern && person_shape(family).eastern)
        snprintf(name, size, "%s%s", family, given);
    else
        snprintf(name, size, "%s%s%s", given, *given != '\0' && *family != '\0' ? " " : "", family);
    return name;
}

/* "Li, Bo", "King, Jr., Martin", "King, Martin, Jr." and "Martin King, Jr.". */
static const char *from_commas(const char *cell, NameOrder order, Arena *arena)
{
    const char *parts[2] = {"", ""}, *suffix = "";
    size_t count = 0;
    while (*cell != '\0') {
        const char *end = cell + strcspn(cell, ",");
        const char *part = copy_trimmed(cell, end, arena);
        if (count > 0 && vocabulary_is_suffix(part))
            suffix = part;
        else if (count == COUNT_OF(parts) || person_shape(part).letters == 0)
            return NULL;
        else
            parts[count++] = part;
        cell = end + (*end == ',');
    }
    if (person_shape(parts[1]).digits > 0 && person_shape(parts[1]).letters < 3)
        return NULL; /* "Bo Li, 5B" */
    int given = order == ORDER_GIVEN_FIRST ? 0 : 1;
    return person_join(person_join(parts[given], parts[1 - given], arena), suffix, arena);
}

const char *person_from_whole(const char *cell, NameOrder order, bool *unsure, Arena *arena)
{
    if (strchr(cell, ';') != NULL)
        return NULL;
    if (strchr(cell, ',') != NULL)
        return from_commas(cell, order, arena);
    int words = person_shape(cell).words;
    if (order != ORDER_FAMILY_FIRST || words < 2)
        return cell;
    const char *given = cell + strcspn(cell, BLANKS);
    if (person_leads_with_capitals(cell)) {
        given = skip_capitals(cell);
    } else if (words > 2) {
        *unsure = true;
        return cell;
    }
    return person_join(given + strspn(given, BLANKS), copy_trimmed(cell, given, arena), arena);
}
