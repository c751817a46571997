#include "server/store/reports/csv.h"

#include <string.h>
#include <utf8proc.h>

#include "common/base/number.h"
#include "common/text/text.h"

#define DIGITS "0123456789"
#define FORMULA_STARTS "=+-@"

/* Longer whole numbers are shown as 1.23E+11. */
enum { PLAIN_DIGITS_MAX = 11, WORD_SIZE = 24 };

/* A word of three letters or more that begins one of these makes "Jan 2" a date somewhere. */
static const char months[] =
    " january february march april may june july august september october november december"
    " januar februar märz mrz mai juni juli oktober dezember janvier février mars avril juin"
    " juillet août septembre octobre novembre décembre enero febrero marzo abril mayo junio julio"
    " agosto septiembre octubre noviembre diciembre gennaio febbraio aprile maggio giugno luglio"
    " settembre ottobre dicembre janeiro fevereiro março maio junho julho setembro outubro"
    " novembro dezembro januari februari maart mrt mei maj augustus ";

static const char number_words[] = " am pm 年 月 日 ";
static const char truth_words[] = " true false wahr falsch vrai faux verdadero falso vero"
                                  " verdadeiro waar onwaar ";

char csv_separator(const char *name)
{
    if (name == NULL || strcmp(name, "comma") == 0 || strcmp(name, ",") == 0)
        return ',';
    if (strcmp(name, "semicolon") == 0 || strcmp(name, ";") == 0)
        return ';';
    return strcmp(name, "tab") == 0 || strcmp(name, "\t") == 0 ? '\t' : '\0';
}

static void append(Csv *csv, const char *text, size_t length)
{
    csv->bytes.items =
        memory_grow(csv->bytes.items, &csv->bytes.capacity, csv->bytes.count + length, 1);
    memcpy(csv->bytes.items + csv->bytes.count, text, length);
    csv->bytes.count += length;
}

Csv csv_start(char separator)
{
    Csv csv = {.separator = separator};
    append(&csv, "\xEF\xBB\xBF", 3);
    return csv;
}

static utf8proc_category_t category_at(const char *text, int32_t *code, size_t *size)
{
    size_t length = 1;
    while (length < 4 && text[length - 1] != '\0')
        length++;
    *size = text_decode(text, length, code);
    return utf8proc_category(*code);
}

/* Takes the letters at the front as " word", in lower case and cut to fit. */
static const char *take_word(const char *text, char word[WORD_SIZE])
{
    size_t used = 0;
    word[used++] = ' ';
    for (;;) {
        int32_t code;
        size_t size;
        utf8proc_category_t category = category_at(text, &code, &size);
        if (category < UTF8PROC_CATEGORY_LU || category > UTF8PROC_CATEGORY_LO)
            break;
        if (used + 6 < WORD_SIZE)
            used += (size_t)utf8proc_encode_char(utf8proc_tolower(code), (uint8_t *)word + used);
        text += size;
    }
    word[used] = '\0';
    return text;
}

static bool is_among(const char *list, const char *word)
{
    for (const char *at = strstr(list, word); at != NULL; at = strstr(at + 1, word))
        if (at[strlen(word)] == ' ')
            return true;
    return false;
}

/* Whether a word can be part of a date, a time or a number: "2 May", "5 p", "1e5". */
static bool goes_with_digits(const char *word, char before, char after)
{
    if (strcmp(word, " e") == 0 || strcmp(word, " t") == 0)
        return before != '\0' && after != '\0';
    if (strcmp(word, " a") == 0 || strcmp(word, " p") == 0)
        return before == ' ' || before == ':';
    return is_among(number_words, word) || (strlen(word) > 3 && strstr(months, word) != NULL);
}

/* No date, time or number has a times or a division sign in it, or a plus between two operands.
 * The plus of "1e+5" and of a time zone comes after a letter or a colon. */
static bool is_arithmetic(const char *text)
{
    if (strchr(text, '*') != NULL || strstr(text, "×") != NULL || strstr(text, "÷") != NULL)
        return true;
    const char *first = text + strcspn(text, DIGITS), *plus = strchr(first, '+');
    return plus != NULL && strpbrk(plus, DIGITS) != NULL &&
           text[strspn(text, DIGITS "+-/() ")] == '\0';
}

static bool would_convert(const char *text)
{
    char word[WORD_SIZE];
    if (is_arithmetic(text))
        return false;
    if (*take_word(text, word) == '\0')
        return is_among(truth_words, word);
    bool digits = false;
    for (const char *at = text; *at != '\0';) {
        const char *after = take_word(at, word);
        if (after > at && !goes_with_digits(word, at > text ? at[-1] : '\0', *after))
            return false;
        int32_t code;
        size_t size = (size_t)(after - at);
        if (size == 0)
            digits |= category_at(at, &code, &size) == UTF8PROC_CATEGORY_ND;
        at += size;
    }
    return digits;
}

static bool starts_formula(const char *text)
{
    static const char *const wide[] = {"＝", "＋", "－", "＠"};
    text += strspn(text, " \t\r\n\"");
    for (size_t i = 0; i < COUNT_OF(wide); i++)
        if (strncmp(text, wide[i], strlen(wide[i])) == 0)
            return true;
    return *text != '\0' && strchr(FORMULA_STARTS, *text) != NULL;
}

/* An apostrophe of the text's own is guarded too, so that a program can always drop one. */
static bool needs_guard(const char *text)
{
    size_t digits = strspn(text, DIGITS);
    if (text[digits] == '\0' && digits <= PLAIN_DIGITS_MAX && (text[0] != '0' || digits == 1))
        return false;
    return strchr("'#\t\r", text[0]) != NULL || starts_formula(text) || would_convert(text);
}

void csv_verbatim(Csv *csv, const char *text)
{
    if (csv->in_row)
        append(csv, &csv->separator, 1);
    csv->in_row = true;
    if (text != NULL)
        append(csv, text, strlen(text));
}

void csv_text(Csv *csv, const char *text)
{
    csv_verbatim(csv, NULL);
    if (text == NULL)
        return;
    bool quoted = strpbrk(text, ",;\t\"\r\n") != NULL;
    append(csv, "\"", quoted);
    append(csv, "'", needs_guard(text));
    for (const char *at = text; *at != '\0'; at++) {
        append(csv, "\"", *at == '"');
        append(csv, at, 1);
        /* A spreadsheet that expects the other separator splits here, quotes or not. */
        append(csv, "'",
               (*at == ',' || *at == ';') && *at != csv->separator && starts_formula(at + 1));
    }
    append(csv, "\"", quoted);
}

void csv_number(Csv *csv, int64_t number)
{
    char text[NUMBER_TEXT_SIZE];
    number_format(number, text);
    csv_verbatim(csv, text);
}

void csv_optional(Csv *csv, bool known, int64_t number)
{
    if (known)
        csv_number(csv, number);
    else
        csv_text(csv, NULL);
}

void csv_end_row(Csv *csv)
{
    append(csv, "\r\n", 2);
    csv->in_row = false;
}
