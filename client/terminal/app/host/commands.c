/* One row gives a command's spellings, arguments, message and handler, and
 * its help is the text "term.host.help.NAME". The server checks ranges and phases. */
#include "client/terminal/app/host/commands.h"

#include <string.h>

#include "client/terminal/app/host/reports.h"
#include "common/base/number.h"
#include "common/maths/hand_list.h"
#include "common/text/name.h"
#include "common/text/text.h"
#include "protocol/cards.h"

enum { HISTORY_LINES = 40, USUAL_EXTRA_SECONDS = 30 };

typedef struct Command Command;

typedef struct {
    Host *host;
    const Command *command;
    Line arguments;
    Message request; /* sent afterwards, unless its type is left or made MESSAGE_UNKNOWN */
    HostStatus status;
    int64_t now;
    Arena arena; /* for `request` */
} Call;

struct Command {
    const char *name, *other_spellings, *arguments;
    MessageType type;
    void (*run)(Call *call); /* may be NULL */
};

static void refuse(Call *call, Phrase why)
{
    call->request.type = MESSAGE_UNKNOWN;
    report_refusal(call->host, line_say(call->host->language, why));
}

static void refuse_usage(Call *call)
{
    refuse(call, PHRASE("term.host.usage", call->command->name, call->command->arguments));
}

/* Takes a number off the end of the arguments. */
static bool take_number(Call *call, int64_t *number)
{
    char *text = call->arguments.text, *space = strrchr(text, ' ');
    char *word = space ? space + 1 : text;
    if (number_parse(word, strlen(word), number) != NUMBER_OK) {
        refuse_usage(call);
        return false;
    }
    *(space ? space : text) = '\0';
    return true;
}

/* By name, in any case; failing that by number, which a # forces. */
static const SeatRow *find_seat(const Host *host, const char *who)
{
    char name[NAME_SIZE], other[NAME_SIZE];
    if (name_clean(who, name) != NAME_OK)
        return NULL;
    const char *digits = name + (name[0] == '#');
    int64_t number = 0;
    number_parse(digits, strlen(digits), &number);
    const SeatRow *by_name = NULL, *by_number = NULL;
    char *key = name_key(name);
    for (size_t i = 0; i < host->seats.count && !by_name; i++) {
        const SeatRow *row = &host->seats.items[i];
        name_clean(row->name, other);
        char *row_key = name_key(other);
        by_name = word_is(key, row_key) ? row : NULL;
        by_number = row->player == number ? row : by_number;
        free(row_key);
    }
    free(key);
    return by_number && (digits != name || !by_name) ? by_number : by_name;
}

static void name_player(Call *call)
{
    const SeatRow *row = find_seat(call->host, call->arguments.text);
    if (row)
        call->request.remove.player = row->player; /* the first field of each such message */
    else if (call->arguments.text[0])
        refuse(call, PHRASE("term.host.no_player", call->arguments.text));
    else
        refuse_usage(call);
}

static void correct(Call *call)
{
    if (take_number(call, &call->request.correct.points))
        name_player(call);
}

static void more_time(Call *call)
{
    if (take_number(call, &call->request.more_time.seconds))
        name_player(call);
}

/* Both names may have spaces, so the old one is the longest start that is someone's. */
static void rename_player(Call *call)
{
    char *text = call->arguments.text;
    for (size_t split = strlen(text); split > 0; split--) {
        if (text[split] != ' ')
            continue;
        text[split] = '\0';
        const SeatRow *row = find_seat(call->host, text);
        if (row) {
            call->request.rename = (Rename){row->player, text + split + 1};
            return;
        }
        text[split] = ' ';
    }
    if (strchr(text, ' '))
        refuse(call, PHRASE("term.host.no_player", text));
    else
        refuse_usage(call);
}

/* Classic cards go as `cards` too, so that a released server understands them. */
static void deal(Call *call)
{
    if (!call->arguments.text[0])
        return;
    const Configure *settings = call->host->console.settings;
    Edition edition = EDITION_CLASSIC;
    ListedHand given;
    Phrase why;
    if (settings && settings->edition)
        edition_parse(settings->edition, &edition, NULL);
    if (hand_list_read_one(call->arguments.text, edition, &given, &why)) {
        call->request.deal.cards = cards_to_wire(&given.hand, &call->arena);
        call->request.deal.faces = cards_faces_to_wire(&given.hand, &call->arena);
        call->request.deal.target = (OptInt){given.has_target, given.target};
    } else {
        refuse(call, edition != EDITION_CLASSIC
                         ? why
                         : PHRASE("error.cards", HAND_MIN_CARDS, HAND_MAX_CARDS, CARD_MAX));
    }
}

/* Names the round, so that the server does nothing if the match has just moved on by itself. */
static void this_round(Call *call)
{
    call->request.next.round = SOME_INT(call->host->room.state.round);
}

static void add_time(Call *call)
{
    call->request.add_time.seconds = USUAL_EXTRA_SECONDS;
    if (call->arguments.text[0] && take_number(call, &call->request.add_time.seconds) &&
        call->arguments.text[0])
        refuse_usage(call);
}

static void set(Call *call)
{
    char *name = call->arguments.text, *value = name + strcspn(name, " =");
    bool has_value = *value != '\0';
    *value = '\0';
    value += has_value ? 1 + strspn(value + 1, " =") : 0;
    size_t length = strlen(value);
    if (length >= 2 && value[0] == '"' && value[length - 1] == '"') {
        value[length - 1] = '\0';
        value++;
    }
    const SettingInfo *info = settings_find(name);
    Phrase why;
    if (!info && name[0]) {
        refuse(call, PHRASE("term.host.no_setting", name));
    } else if (!info || !has_value) {
        call->request.type = MESSAGE_UNKNOWN;
        report_settings(call->host, info);
    } else if (!settings_read(&call->request.configure, info, value, &why)) {
        refuse(call, why);
    }
}

static void lock(Call *call)
{
    call->request.lock.locked = true;
}

static void open_room(Call *call)
{
    call->request.open_room.title = call->arguments.text[0] ? call->arguments.text : NULL;
}

static void switch_room(Call *call)
{
    Host *host = call->host;
    if (!call->arguments.text[0]) {
        report_rooms(host);
        return;
    }
    char code[NAME_SIZE];
    name_clean(call->arguments.text, code);
    char *key = name_key(code);
    for (size_t i = 0; i < host->console.rooms.count; i++) {
        const char *rest = line_after(host->console.rooms.items[i].room, key);
        if (rest && !rest[0]) {
            text_copy(host->console.rooms.items[i].room, host->next_room, sizeof host->next_room);
            call->status = HOST_SWITCH;
        }
    }
    free(key);
    if (call->status != HOST_SWITCH)
        refuse(call, PHRASE("error.no_room"));
}

static void use_roster(Call *call)
{
    if (call->arguments.text[0]) {
        take_number(call, &call->request.use_roster.roster);
        return;
    }
    call->request.type = MESSAGE_UNKNOWN;
    report_rosters(call->host);
}

static void use_address(Call *call)
{
    call->request.use_address.address = call->arguments.text;
    if (call->arguments.text[0])
        return;
    call->request.type = MESSAGE_UNKNOWN;
    report_addresses(call->host);
}

static void show_status(Call *call)
{
    const Host *host = call->host;
    report_room(host);
    if (host->room.phase > VIEW_LOBBY && host->room.phase != VIEW_OVER)
        printer_line(&host->printer, STYLE_PLAIN, host_summary(host, call->now));
    printer_tables(&host->printer, &host->room);
    printer_standings(&host->printer, &host->room.state);
}

static void show_players(Call *call)
{
    report_players(call->host);
}

static void show_history(Call *call)
{
    printer_history(&call->host->printer, &call->host->room.attempts, HISTORY_LINES);
}

static void show_grid(Call *call)
{
    call->status = HOST_GRID;
}

static void wait_for_round(Call *call)
{
    call->host->wait_round = call->host->room.state.round;
}

static void quit(Call *call)
{
    call->status = HOST_QUIT;
}

static void show_help(Call *call);

/* The first row that matches wins, so a spelling must come before any that it begins with. */
static const Command commands[] = {
    {"start", "", "", MESSAGE_START, NULL},
    {"next", "skip", "", MESSAGE_NEXT, this_round},
    {"deal", "", "[CARDS]", MESSAGE_DEAL, deal},
    {"reveal", "", "", MESSAGE_REVEAL, this_round},
    {"pause", "", "", MESSAGE_PAUSE, NULL},
    {"resume", "", "", MESSAGE_RESUME, NULL},
    {"time", "add time|add_time|add-time|add", "[SECONDS]", MESSAGE_ADD_TIME, add_time},
    {"end", "", "", MESSAGE_END, NULL},
    {"set", "settings|configure", "[NAME [VALUE]]", MESSAGE_CONFIGURE, set},
    {"grid", "watch", "", MESSAGE_UNKNOWN, show_grid},
    {"players", "who|list", "", MESSAGE_UNKNOWN, show_players},
    {"status", "scores|tables", "", MESSAGE_UNKNOWN, show_status},
    {"history", "", "", MESSAGE_UNKNOWN, show_history},
    {"rename", "", "PLAYER NAME", MESSAGE_RENAME, rename_player},
    {"remove", "kick", "PLAYER", MESSAGE_REMOVE, name_player},
    {"readmit", "", "PLAYER", MESSAGE_READMIT, name_player},
    {"release", "", "PLAYER", MESSAGE_RELEASE, name_player},
    {"correct", "", "PLAYER POINTS", MESSAGE_CORRECT, correct},
    {"more", "more time|more_time|more-time", "PLAYER SECONDS", MESSAGE_MORE_TIME, more_time},
    {"lock", "", "", MESSAGE_LOCK, lock},
    {"unlock", "", "", MESSAGE_LOCK, NULL},
    {"lesson", "new lesson|new_lesson|new-lesson", "", MESSAGE_NEW_LESSON, NULL},
    {"room", "rooms", "[CODE]", MESSAGE_UNKNOWN, switch_room},
    {"open", "open room|open_room|open-room", "[TITLE]", MESSAGE_OPEN_ROOM, open_room},
    {"close", "close room|close_room|close-room", "", MESSAGE_CLOSE_ROOM, NULL},
    {"roster", "rosters", "[NUMBER]", MESSAGE_USE_ROSTER, use_roster},
    {"address", "network", "[ADDRESS]", MESSAGE_USE_ADDRESS, use_address},
    {"wait", "", "", MESSAGE_UNKNOWN, wait_for_round},
    {"help", "?", "", MESSAGE_UNKNOWN, show_help},
    {"quit", "exit|q", "", MESSAGE_UNKNOWN, quit},
};

static void show_help(Call *call)
{
    const Host *host = call->host;
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        Line usage = line_format("%s %s", commands[i].name, commands[i].arguments);
        Line key = line_format("term.host.help.%s", commands[i].name);
        printer_line(&host->printer, STYLE_PLAIN,
                     line_format("  %-23s%s", usage.text, words_get(host->language, key.text)));
    }
    printer_line(&host->printer, STYLE_DIM, SAY(host->language, "term.host.help_player"));
}

const char *host_usual_command(const Host *host)
{
    switch (host->room.phase) {
    case VIEW_LOBBY:
    case VIEW_OVER:
        return "start";
    case VIEW_PAUSED:
        return "resume";
    case VIEW_REVEAL:
        return "next";
    case VIEW_ROUND:
        return "reveal";
    default:
        return "status";
    }
}

static const Command *find_command(const char *line, const char **rest)
{
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if ((*rest = line_after(line, commands[i].other_spellings)) ||
            (*rest = line_after(line, commands[i].name)))
            return &commands[i];
    return NULL;
}

bool host_is_quit(const char *line)
{
    const char *rest = NULL;
    const Command *command = find_command(line, &rest);
    return command && command->run == quit && !rest[0];
}

HostStatus host_obey(Host *host, const char *line, int64_t now)
{
    if (!host_is_idle(host))
        return HOST_LATER;
    Call call = {.host = host, .status = HOST_TAKEN, .now = now};
    const char *rest = NULL;
    call.command = find_command(line[0] ? line : host_usual_command(host), &rest);
    if (!call.command) {
        refuse(&call, PHRASE("term.host.unknown", line));
        return HOST_TAKEN;
    }
    call.request.type = call.command->type;
    text_clean(rest, call.arguments.text, sizeof call.arguments.text);
    if (strlen(rest) + 4 >= sizeof call.arguments.text)
        refuse(&call, PHRASE("term.host.too_long"));
    else if (rest[0] && !call.command->arguments[0] && call.command->run != show_help)
        refuse_usage(&call);
    else if (call.command->run)
        call.command->run(&call);
    if (call.request.type != MESSAGE_UNKNOWN)
        session_request(&host->session, call.request);
    arena_free(&call.arena);
    return call.status;
}
