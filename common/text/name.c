/* Cleans names. Some characters are never wanted; spaces, marks and joiners are wanted only in
 * their place, and in moderation. */
#include "common/text/name.h"

#include <assert.h>
#include <string.h>
#include <utf8proc.h>

#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/text/text.h"

enum {
    MOST_RAW_BYTES = 4096,
    MOST_MARKS = 4, /* on one letter; Tibetan and Burmese need as many */
    MOST_TAGS = 7,  /* in the flag of a region, such as Wales */
    NON_JOINER = 0x200C,
    JOINER = 0x200D,
    BLACK_FLAG = 0x1F3F4,
};

static bool is_joiner(int32_t code)
{
    return code == JOINER || code == NON_JOINER;
}

static bool is_tag(int32_t code)
{
    return code >= 0xE0020 && code <= 0xE007F;
}

/* Chooses a shape for the character before it: an emoji's, a Han or a Mongolian letter's. */
static bool is_selector(int32_t code)
{
    return (code >= 0xFE00 && code <= 0xFE0F) || (code >= 0xE0100 && code <= 0xE01EF) ||
           (code >= 0x180B && code <= 0x180F);
}

static bool is_mark(int32_t code)
{
    utf8proc_category_t category = utf8proc_category(code);
    return category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
}

/* Unassigned code points stay, since they may be emoji that are newer than utf8proc. */
static bool is_unwanted(int32_t code)
{
    if (is_joiner(code) || is_tag(code) || is_selector(code))
        return false;
    utf8proc_category_t category = utf8proc_category(code);
    bool blank = code == 0x2800 || code == 0xFFFC || code == 0x1D159;
    bool reserved = (code & 0xFFFE) == 0xFFFE || (code >= 0xFDD0 && code <= 0xFDEF) ||
                    code == 0x2065 || (code >= 0xFFF0 && code <= 0xFFF8) || code >= 0xE0000;
    return blank || reserved || category >= UTF8PROC_CATEGORY_CC ||
           utf8proc_get_property(code)->ignorable;
}

static size_t put(int32_t code, char *out)
{
    return (size_t)utf8proc_encode_char(code, (utf8proc_uint8_t *)out);
}

/* What has been kept so far, as far as it decides what may follow. */
typedef struct {
    int32_t last; /* a space at the start */
    int marks, tags;
} Context;

static bool belongs(const Context *context, int32_t code)
{
    int32_t last = context->last;
    if (code == ' ')
        return last != ' ';
    if (is_tag(code))
        return (last == BLACK_FLAG || is_tag(last)) && context->tags < MOST_TAGS;
    if (is_joiner(code)) /* no ASCII letter is shaped by one */
        return last >= 0x80 && !is_joiner(last);
    if (is_selector(code))
        return last != ' ' && !is_selector(last) && !is_joiner(last);
    if (is_mark(code))
        return last != ' ' && context->marks < MOST_MARKS;
    return true;
}

/* Keeps the code points that belong where they stand. `text` only ever shrinks. */
static void filter(char *text)
{
    Context context = {.last = ' '};
    size_t end = strlen(text);
    size_t length = 0;
    for (size_t at = 0; at < end;) {
        int32_t code;
        at += text_decode(text + at, end - at, &code);
        if (text_is_space(code))
            code = ' ';
        if (is_unwanted(code) || !belongs(&context, code))
            continue;
        length += put(code, text + length);
        context.last = code;
        context.tags = is_tag(code) ? context.tags + 1 : 0;
        if (!is_joiner(code) && !is_selector(code))
            context.marks = is_mark(code) ? context.marks + 1 : 0;
    }
    if (length > 0 && text[length - 1] == ' ')
        length--;
    text[length] = '\0';
}

/* The caller frees the result. Well-formed text can fail only for want of memory. */
static char *map(const char *text, utf8proc_option_t options)
{
    utf8proc_uint8_t *mapped = NULL;
    options |= UTF8PROC_NULLTERM | UTF8PROC_STABLE;
    if ((options & UTF8PROC_DECOMPOSE) == 0)
        options |= UTF8PROC_COMPOSE;
    utf8proc_map((const utf8proc_uint8_t *)text, 0, &mapped, options);
    return mapped ? (char *)mapped : memory_copy_text(text);
}

/* The bytes in as many whole characters as both limits allow. */
static size_t fit(const char *text, size_t characters, size_t bytes)
{
    size_t length = 0;
    for (; characters > 0; characters--) {
        size_t next = text_character_length(text + length);
        if (length + next > bytes)
            break;
        length += next;
    }
    return length;
}

NameStatus name_clean(const char *raw, char out[NAME_SIZE])
{
    size_t raw_length = raw ? strlen(raw) : 0;
    NameStatus status = NAME_OK;
    if (raw_length == 0)
        status = NAME_EMPTY;
    else if (raw_length > MOST_RAW_BYTES)
        status = NAME_TOO_LONG;
    else if (!text_is_utf8(raw, raw_length))
        status = NAME_NOT_UTF8;
    if (status != NAME_OK) {
        out[0] = '\0';
        return status;
    }

    /* Filtering can bring a letter and its accent together, and composing can split a mark in
     * two, so they take turns until neither has anything to do. */
    char *name = memory_copy_text(raw);
    for (bool settled = false; !settled;) {
        filter(name);
        char *composed = map(name, 0);
        settled = strcmp(composed, name) == 0;
        free(name);
        name = composed;
    }
    if (name[0] == '\0')
        status = NAME_EMPTY;
    else if (name[fit(name, NAME_MAX_CHARACTERS, NAME_MAX_BYTES)] != '\0')
        status = NAME_TOO_LONG;
    text_copy(status == NAME_OK ? name : "", out, NAME_SIZE);
    free(name);
    return status;
}

Phrase name_refusal(NameStatus status)
{
    assert(status != NAME_OK);
    if (status == NAME_TOO_LONG)
        return PHRASE("judge.name.too_long", NAME_MAX_CHARACTERS);
    return PHRASE(status == NAME_EMPTY ? "judge.name.empty" : "judge.name.not_text");
}

char *name_key(const char *name)
{
    return map(name, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
}

/* Accents, and the vowel points that Hebrew and Arabic are mostly written without. In other scripts
 * a mark is a letter's vowel or tone, and tells names apart. */
static bool is_optional_mark(int32_t code)
{
    return (code >= 0x300 && code <= 0x36F) || (code >= 0x591 && code <= 0x5C7) ||
           (code >= 0x64B && code <= 0x655);
}

/* The modifier letters from U+02B9 are apostrophes in many alphabets. */
static bool is_separator(int32_t code)
{
    utf8proc_category_t category = utf8proc_category(code);
    return (category >= UTF8PROC_CATEGORY_PC && category <= UTF8PROC_CATEGORY_PO) || code == ' ' ||
           code == '`' || (code >= 0x2B9 && code <= 0x2BF);
}

/* Letters that Unicode does not take apart. */
static const char *plain_spelling(int32_t code)
{
    static const struct {
        int32_t code;
        const char *plain;
    } letters[] = {{0xE6, "ae"}, {0xF0, "d"},  {0xF8, "o"},  {0xFE, "th"}, {0x111, "d"},
                   {0x127, "h"}, {0x131, "i"}, {0x142, "l"}, {0x153, "oe"}};
    for (size_t i = 0; i < COUNT_OF(letters); i++)
        if (letters[i].code == code)
            return letters[i].plain;
    return NULL;
}

char *name_loose_key(const char *name)
{
    char *key =
             map(name, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE),
         *out = key;
    int32_t code;
    utf8proc_ssize_t size;
    /* No spelling is longer than its letter, so the key shrinks in place. */
    for (const char *at = key;
         *at != '\0' && (size = utf8proc_iterate((const utf8proc_uint8_t *)at, -1, &code)) > 0;
         at += size) {
        const char *plain = plain_spelling(code);
        size_t kept = plain != NULL ? strlen(plain) : (size_t)size;
        if (is_optional_mark(code) || is_separator(code))
            continue;
        memmove(out, plain != NULL ? plain : at, kept);
        out += kept;
    }
    /* A name that is all punctuation stays as it is. */
    if (out != key)
        *out = '\0';
    return key;
}

void name_with_suffix(const char *name, int number, char out[NAME_SIZE])
{
    char suffix[1 + NUMBER_TEXT_SIZE] = " ";
    size_t extra = 1 + number_format(number, suffix + 1);
    size_t length = fit(name, NAME_MAX_CHARACTERS - extra, NAME_MAX_BYTES - extra);
    if (length > 0 && name[length - 1] == ' ')
        length--;
    memmove(out, name, length);
    text_copy(length > 0 ? suffix : suffix + 1, out + length, NAME_SIZE - length);
}
