/* The table of editions, and the settings that choose and narrow one. */
#include "common/maths/edition.h"

#include <assert.h>
#include <string.h>

#include "common/base/number.h"
#include "common/text/text.h"

static const EditionInfo editions[EDITION_COUNT] = {
#define EDITION(id, name, key, youngest, oldest, sample, target, settings, typing, signs, steps, \
                spare_cards, near, ...)                                                          \
    {#name,      key,    youngest, oldest,                                                       \
     sample,     target, settings, {SIGNS_ALL & ~(signs), steps, spare_cards, near, typing},     \
     __VA_ARGS__},
#include "common/maths/editions.def"
#undef EDITION
};

const EditionInfo *edition_info(Edition edition)
{
    assert(edition < EDITION_COUNT);
    return &editions[edition];
}

/* Refuses `text` with a phrase that quotes it as {1}. */
static bool refuse(Phrase *why, const char *key, const char *text, const char *choices)
{
    char quoted[TEXT_QUOTE_SIZE];
    if (why)
        *why = PHRASE(key, text_quote(text, strlen(text), quoted), choices);
    return false;
}

bool edition_parse(const char *name, Edition *out, Phrase *why)
{
    for (Edition edition = 0; edition < EDITION_COUNT; edition++) {
        if (strcmp(name, editions[edition].name) == 0) {
            *out = edition;
            return true;
        }
    }
#define EDITION(id, name, ...) ", " #name
    static const char names[] = ""
#include "common/maths/editions.def"
        ;
#undef EDITION
    return refuse(why, "setting.edition", name, names + strlen(", "));
}

/* The next token of a list, whose items may have commas between them. */
static Token next_item(const char *at, const char *end)
{
    for (;;) {
        Token token = token_read(at, end, TYPING_PLAIN);
        int32_t code = 0;
        if (token.kind == TOKEN_STRANGE)
            text_decode(token.start, (size_t)(end - token.start), &code);
        if (!text_is_comma(code) && code != ';')
            return token;
        at = token.end;
    }
}

bool operators_parse(const char *text, unsigned *banned, Phrase *why)
{
    const char *end = text + strlen(text);
    unsigned signs = 0;
    for (Token at = next_item(text, end); at.kind != TOKEN_END; at = next_item(at.end, end)) {
        if (at.kind != TOKEN_SIGN)
            return refuse(why, "setting.operators", at.start, "");
        for (Operator op = 0; op < OPERATOR_COUNT; op++)
            signs |= (unsigned)(at.symbol == operator_symbol(op)) << op;
    }
    if (signs == 0)
        return refuse(why, "setting.no_operators", "", "");
    *banned = SIGNS_ALL & ~signs;
    return true;
}

const char *operators_format(unsigned banned, char out[OPERATORS_TEXT_SIZE])
{
    size_t length = 0;
    for (Operator op = 0; op < OPERATOR_COUNT; op++)
        if (!(banned >> op & 1))
            out[length++] = operator_symbol(op);
    out[length] = '\0';
    return out;
}

static bool is_table(Token token)
{
    return token.kind == TOKEN_NUMBER && token.magnitude >= 1 &&
           token.magnitude <= TIMES_TABLE_MOST;
}

bool times_tables_parse(const char *text, TimesTables *out, Phrase *why)
{
    const char *end = text + strlen(text);
    TimesTables tables = 0;
    for (Token first = next_item(text, end); first.kind != TOKEN_END;) {
        Token dash = token_read(first.end, end, TYPING_PLAIN);
        Token last = dash.symbol == '-' ? token_read(dash.end, end, TYPING_PLAIN) : first;
        if (!is_table(first) || !is_table(last) || last.magnitude < first.magnitude)
            return refuse(why, "setting.times_tables", first.start, "");
        for (uint64_t table = first.magnitude; table <= last.magnitude; table++)
            tables |= 1U << table;
        first = next_item(last.end, end);
    }
    *out = tables;
    return true;
}

const char *times_tables_format(TimesTables tables, char out[TIMES_TABLES_TEXT_SIZE])
{
    size_t length = 0;
    out[0] = '\0';
    for (int table = 1; table <= TIMES_TABLE_MOST; table++) {
        if (!(tables >> table & 1))
            continue;
        if (length > 0)
            out[length++] = ' ';
        length += number_format(table, out + length);
    }
    return out;
}

bool topic_parse(const char *edition, const char *operators, const char *times_tables, Topic *out,
                 Phrase *why)
{
    Topic topic = {0};
    if ((edition && !edition_parse(edition, &topic.edition, why)) ||
        (operators && !operators_parse(operators, &topic.banned, why)) ||
        (times_tables && !times_tables_parse(times_tables, &topic.tables, why)))
        return false;
    *out = topic;
    return true;
}

PuzzleRules topic_rules(Topic topic)
{
    PuzzleRules rules = edition_info(topic.edition)->rules;
    rules.banned |= topic.banned;
    return rules;
}
