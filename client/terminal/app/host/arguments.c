/* Options are taken out first, and the words that remain are dealt to the usage's places. */
#include "client/terminal/app/host/arguments.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>

#include "client/terminal/app/host/names.h"
#include "common/base/number.h"

enum { MAX_WORDS = 64, MAX_PLACES = 4 };

typedef struct {
    const char *items[MAX_WORDS];
    bool quoted[MAX_WORDS];
    size_t count;
} Words;

/* A word of the usage, in lower case. */
typedef struct {
    Line name;
    bool optional;
} Place;

/* A field that takes a name. */
typedef struct {
    const char *place, *field;
    Named (*find)(const Host *host, const char *text);
    const char *unknown;
} NamedField;

static const NamedField named_fields[] = {
    {"player", "player", names_find_player, "term.host.no_player"},
    {"other", "swap", names_find_player, "term.host.no_player"},
    {"pupil", "pupil", names_find_pupil, "term.host.no_pupil"},
    {"into", "into", names_find_pupil, "term.host.no_pupil"},
    {"class", "roster", names_find_class, "term.host.no_class"},
};

static const NamedField *find_named(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(named_fields); i++)
        if (word_is(name, named_fields[i].place) || word_is(name, named_fields[i].field))
            return &named_fields[i];
    return NULL;
}

static const Field *find_field(MessageType type, const char *name, bool whole)
{
    const NamedField *named = find_named(name);
    name = named ? named->field : word_is(name, "date") ? "before" : name;
    for (const Field *field = type != MESSAGE_UNKNOWN ? schema_of(type)->record()->fields : NULL;
         field && field->name; field++)
        if (whole ? word_is(field->name, name) : strncmp(field->name, name, strlen(name)) == 0)
            return field;
    return NULL;
}

static bool is_switch(const Field *field)
{
    return field->kind == KIND_BOOL || field->kind == KIND_FLAG || field->kind == KIND_OPT_BOOL;
}

static bool is_text(const Field *field)
{
    return field->kind == KIND_TEXT || field->kind == KIND_OPT_TEXT;
}

static bool is_number(const Field *field)
{
    return field->kind == KIND_INT || field->kind == KIND_INT_OR_0 || field->kind == KIND_OPT_INT;
}

static bool can_be_typed(const Field *field)
{
    return is_switch(field) || is_text(field) || is_number(field) || field->kind == KIND_OPT_INTS;
}

static void *value_of(Message *message, const Field *field)
{
    return (char *)&message->body + field->offset;
}

static void set_number(Message *message, const Field *field, int64_t number)
{
    if (field->kind == KIND_OPT_INT)
        *(OptInt *)value_of(message, field) = SOME_INT(number);
    else
        *(int64_t *)value_of(message, field) = number;
}

/* Asks the store for a list, unless this line has already had it. */
static bool must_look_up(Call *call, MessageType type)
{
    if (call->host->directory_type == type)
        return false;
    call->host->directory_type = type;
    call->settled = true;
    call->status = HOST_LATER;
    session_request(&call->host->session, (Message){.type = type});
    return true;
}

static void read_name(Call *call, Message *message, const NamedField *kind, const char *text)
{
    Named named = kind->find(call->host, text);
    bool is_pupil = kind->find == names_find_pupil;
    const char *field = is_pupil && named.is_seat ? "player" : kind->field;
    /* Whoever is in the room is the likeliest, but that is not enough to delete them for. */
    bool deletes = is_pupil && message->type == MESSAGE_ERASE;
    if (is_pupil && (!named.name || deletes) && must_look_up(call, MESSAGE_LIST_PUPILS))
        return;
    named.count += deletes && names_fits_another(call->host, text, named);
    if (named.count != 1 || (is_pupil && !named.name))
        call_refuse(call, PHRASE(named.count > 1 ? "term.host.several" : kind->unknown, text));
    else if (!find_field(message->type, field, true) ||
             (named.is_seat && word_is(kind->field, "into")))
        call_refuse(call, PHRASE("term.host.not_listed", named.name));
    else
        set_number(message, find_field(message->type, field, true), named.number);
    if (!call->subject.text[0])
        call->subject = line_of(named.name ? named.name : text);
}

static bool read_numbers(Call *call, const char *text, IntList *list)
{
    int64_t *numbers = arena_new(&call->arena, strlen(text) + 1, sizeof *numbers);
    *list = (IntList){numbers, 0};
    for (size_t length; (length = strcspn(text, ", ")) > 0; text += strspn(text, ", ")) {
        if (number_parse(text, length, &numbers[list->count++]) != NUMBER_OK)
            return false;
        text += length;
    }
    return list->count > 0 && !*text;
}

static bool read_switch(Message *message, const Field *field, const char *text)
{
    bool on = line_after(text, "on|true|yes") != NULL;
    if (field->kind == KIND_OPT_BOOL)
        *(OptBool *)value_of(message, field) = SOME_BOOL(on);
    else
        *(bool *)value_of(message, field) = on;
    return on || line_after(text, "off|false|no");
}

/* False if the text does not suit the field. */
static bool read_value(Call *call, Message *message, const Field *field, const char *text)
{
    int64_t number = 0;
    if (find_named(field->name))
        read_name(call, message, find_named(field->name), text);
    else if (is_text(field))
        *(const char **)value_of(message, field) = arena_copy_text(&call->arena, text);
    else if (is_switch(field))
        return read_switch(message, field, text);
    else if (!is_number(field))
        return read_numbers(call, text, value_of(message, field));
    else if (number_parse(text, strlen(text), &number) == NUMBER_OK ||
             call->host->outside->parse_date(text, &number))
        set_number(message, field, number);
    else
        return false;
    return true;
}

/* A quote opens only at the start of a word, or after =, so that O'Brien needs none. */
static bool split(Call *call, Words *words)
{
    char *out = arena_new(&call->arena, sizeof call->arguments, 1);
    const char *text = call->arguments.text;
    for (; *(text += strspn(text, " ")) && words->count < MAX_WORDS; out++) {
        words->quoted[words->count] = false;
        const char *start = text, *close;
        words->items[words->count++] = out;
        while (*text && *text != ' ') {
            bool opens = strchr("\"'", *text) && (text == start || text[-1] == '=');
            if (opens && (close = strchr(text + 1, *text)) && (!close[1] || close[1] == ' ')) {
                words->quoted[words->count - 1] = text == start;
                while (++text < close)
                    *out++ = *text;
                text++;
            } else {
                *out++ = *text++;
            }
        }
    }
    return !*text;
}

static const Field *find_option(Call *call, const char *name, Message **message)
{
    for (int attempt = 0; attempt < 4; attempt++) {
        *message = attempt % 2 ? &call->second : &call->request;
        const Field *field = find_field((*message)->type, name, attempt < 2);
        if (field && can_be_typed(field))
            return field;
    }
    return NULL;
}

/* Returns how many words it took. */
static size_t read_option(Call *call, const char *word, const char *next)
{
    Line name = line_format("%.*s", (int)strcspn(word + 2, "="), word + 2);
    const char *value = strchr(word, '=') ? strchr(word, '=') + 1 : NULL;
    for (char *dash; (dash = strchr(name.text, '-'));)
        *dash = '_';
    Message *message;
    bool negated = !value && strncmp(name.text, "no_", 3) == 0;
    const Field *field = find_option(call, name.text + (negated ? 3 : 0), &message);
    if (!field || (negated && !is_switch(field))) {
        call_refuse(call, PHRASE("term.host.no_option", word, call->command->name));
        return 1;
    }
    bool takes_next = !value && !is_switch(field);
    value = value ? value : takes_next ? next : negated ? "off" : "on";
    if (!value || !read_value(call, message, field, value))
        call_refuse(call, PHRASE("term.host.bad_option", word, call->command->name));
    return 1 + takes_next;
}

static void take_options(Call *call, Words *words)
{
    size_t kept = 0;
    for (size_t i = 0; i < words->count && !call->settled;) {
        const char *word = words->items[i],
                   *next = i + 1 < words->count ? words->items[i + 1] : NULL;
        bool saves = call->command->prints || strstr(call->command->usage, "[FILE]");
        if (!words->quoted[i] && strncmp(word, "--", 2) == 0 && isalpha((unsigned char)word[2])) {
            i += read_option(call, word, next);
        } else if (!words->quoted[i] && saves && word[0] == '>' && (word[1] || next)) {
            call->out = word[1] ? word + 1 : next;
            i += word[1] ? 1 : 2;
        } else {
            words->items[kept++] = words->items[i++];
        }
    }
    words->count = kept;
}

/* Options in a usage are only a reminder, so places end at the first. */
static size_t list_places(const char *usage, Place places[MAX_PLACES])
{
    size_t count = 0;
    while (isupper((unsigned char)usage[*usage == '['])) {
        assert(count < MAX_PLACES);
        Place *place = &places[count++];
        place->optional = *usage == '[';
        usage += place->optional;
        place->name = line_format("%.*s", (int)strcspn(usage, "] "), usage);
        for (char *at = place->name.text; *at; at++)
            *at = (char)tolower((unsigned char)*at);
        usage += strlen(place->name.text);
        usage += strspn(usage, "] ");
    }
    return count;
}

static Line join(const char *const *words, size_t count)
{
    Line line = {""};
    for (size_t i = 0; i < count; i++)
        line_add(&line, " ", words[i]);
    return line;
}

/* How many of the words, up to `most`, belong to a place. Two names may follow each other, so the
 * first is the longest run that is someone's. */
static size_t length_of(const Call *call, const Place *place, const char *const *words, size_t most,
                        bool is_last)
{
    const NamedField *named = find_named(place->name.text);
    const Field *field = find_field(call->request.type, place->name.text, true);
    if (!named)
        return is_last && (!field || !is_number(field)) ? most : 1;
    size_t length = most;
    while (!is_last && length > 0 && named->find(call->host, join(words, length).text).count == 0)
        length--;
    return length > 0 ? length : most;
}

static void read_place(Call *call, const Place *place, const char *text)
{
    const Field *field = find_field(call->request.type, place->name.text, true);
    int64_t day;
    if (word_is(place->name.text, "file"))
        call->file = arena_copy_text(&call->arena, text);
    else if (word_is(place->name.text, "date") && !call->host->outside->parse_date(text, &day))
        call_refuse(call, PHRASE("term.host.bad_date", text));
    else if (!read_value(call, &call->request, field, text))
        call_refuse_usage(call);
}

static void fill_in(Call *call, const Place *place)
{
    const Host *host = call->host;
    const Field *field = find_field(call->request.type, place->name.text, true);
    if (!field || field->kind != KIND_INT || *(int64_t *)value_of(&call->request, field) != 0)
        return;
    if (word_is(field->name, "roster") && host->console.roster == 0) {
        call_refuse(call, PHRASE("term.host.which_class", call->command->name));
    } else if (word_is(field->name, "roster")) {
        set_number(&call->request, field, host->console.roster);
    } else if (word_is(field->name, "match") && host->room.state.match > 0) {
        set_number(&call->request, field, host->room.state.match);
    } else if (word_is(field->name, "match") && !must_look_up(call, MESSAGE_LIST_MATCHES)) {
        if (host->directory.matches.count > 0)
            set_number(&call->request, field, host->directory.matches.items[0].match);
        else
            call_refuse(call, PHRASE("host.no_matches"));
    }
}

void arguments_read(Call *call)
{
    Words words = {0};
    Place places[MAX_PLACES];
    size_t count = list_places(call->command->usage, places), taken = 0, owed = 0;
    if (!call->command->usage[0] && call->arguments.text[0])
        call_refuse_usage(call);
    else if (!split(call, &words))
        call_refuse(call, PHRASE("term.host.too_long"));
    take_options(call, &words);
    for (size_t i = 0; i < count; i++)
        owed += !places[i].optional;
    if (!call->settled && words.count < owed)
        call_refuse_usage(call);
    for (size_t i = 0; i < count && !call->settled; i++) {
        owed -= !places[i].optional;
        size_t most = words.count - taken - owed;
        size_t length =
            most > 0 ? length_of(call, &places[i], words.items + taken, most, i + 1 == count) : 0;
        if (length > 0)
            read_place(call, &places[i], join(words.items + taken, length).text);
        else
            fill_in(call, &places[i]);
        taken += length;
    }
    if (!call->settled && taken < words.count)
        call_refuse_usage(call);
}

static bool has_place(const Command *command, const Field *field)
{
    Place places[MAX_PLACES];
    bool found = false;
    for (size_t i = list_places(command->usage, places); i > 0; i--)
        found |= find_field(command->type, places[i - 1].name.text, true) == field ||
                 (word_is(places[i - 1].name.text, "pupil") && word_is(field->name, "player"));
    return found;
}

const Field *arguments_option(const Command *command, size_t index)
{
    const MessageType types[] = {command->type, command->also[0]};
    for (size_t i = 0; i < COUNT_OF(types) && !command->raw && command->usage[0]; i++)
        for (const Field *field = find_field(types[i], "", false); field && field->name; field++)
            if (can_be_typed(field) && !has_place(command, field) &&
                (i == 0 || !find_field(types[0], field->name, true)) && index-- == 0)
                return field;
    return NULL;
}

Line arguments_option_name(const Field *field)
{
    Line name = line_format("--%s", word_is(field->name, "roster") ? "class" : field->name);
    for (char *bar; (bar = strchr(name.text, '_'));)
        *bar = '-';
    return name;
}
