#include "server/import/person.h"

#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

#include "common/text/text.h"
#include "server/import/vocabulary.h"

static char *copy_trimmed(const char *start, const char *end, Arena *arena)
{
    while (start < end && strchr(" ,;", *start) != NULL)
        start++;
    while (start < end && strchr(" ,;", end[-1]) != NULL)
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
    const char *name = after + strspn(after, " .):-");
    if (strncmp(name, "、", strlen("、")) == 0)
        name += strlen("、");
    Shape initial = shape_of(name, text_character_length(name));
    return after > number && initial.letters > 0 && (name > after || initial.eastern) ? name : cell;
}

bool person_is_numbered(const char *cell)
{
    return skip_numbering(cell) != cell;
}

/* Where an address or a tag begins after the name, or else the name's end. */
static const char *find_trailer(const char *name, Arena *arena)
{
    const char *bracket = strpbrk(name, "<("), *space = strrchr(name, ' ');
    if (bracket != NULL && bracket > name &&
        (person_shape(bracket).address ||
         vocabulary_is(WORD_TAG,
                       copy_trimmed(bracket + 1, bracket + strcspn(bracket, ")"), arena))))
        return bracket;
    return space != NULL && person_shape(space + 1).address ? space : name + strlen(name);
}

const char *person_trim(const char *cell, Arena *arena)
{
    const char *start = skip_numbering(cell), *end = find_trailer(start, arena);
    const char *quote = strchr(start + (*start != '\0'), '"');
    /* An address book's "Li, Bo" <b@example.org>. */
    if (*start == '"' && quote != NULL && quote + 1 + strspn(quote + 1, " ") == end)
        return copy_trimmed(start + 1, quote, arena);
    return copy_trimmed(start, end, arena);
}

/* Where the opening words in capitals end. They may have a small "de" before them, or a "Mc". */
static const char *skip_capitals(const char *name)
{
    const char *end = name;
    for (const char *word = name; *word != '\0';) {
        size_t length = strcspn(word, " ");
        size_t prefix = strncmp(word, "Mac", 3) == 0                                 ? 3
                        : strncmp(word, "Mc", 2) == 0 || strncmp(word, "d'", 2) == 0 ? 2
                                                                                     : 0;
        bool capitals = shape_of(word + prefix, length - prefix).capitals;
        if (!capitals && (*word < 'a' || *word > 'z'))
            break;
        word += length + strspn(word + length, " ");
        end = capitals ? word : end;
    }
    return end;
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
    const char *suffix = strrchr(given, ' ');
    if (suffix == NULL || !vocabulary_is(WORD_JUNIOR, suffix))
        suffix = given + strlen(given);
    if (person_shape(given).eastern && person_shape(family).eastern)
        snprintf(name, size, "%s%s", family, given);
    else
        snprintf(name, size, "%.*s%s%s%s", (int)(suffix - given), given,
                 *given != '\0' && *family != '\0' ? " " : "", family, suffix);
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
        if (count > 0 && vocabulary_is(WORD_JUNIOR, part))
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
    Shape shape = person_shape(cell);
    int words = shape.words;
    const char *given = cell + strcspn(cell, " ");
    /* Chinese lists pad a name of two characters to the width of three. */
    if (shape.eastern && words == 2 && shape.letters == 2)
        return person_join(given + strspn(given, " "), copy_trimmed(cell, given, arena), arena);
    if (order != ORDER_FAMILY_FIRST || words < 2)
        return cell;
    if (person_leads_with_capitals(cell)) {
        given = skip_capitals(cell);
    } else if (words > 2) {
        *unsure = true;
        return cell;
    }
    return person_join(given + strspn(given, " "), copy_trimmed(cell, given, arena), arena);
}
