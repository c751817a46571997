/* Choosing a game, and running it. */
#include <string.h>

#include "client/terminal/app/host/commands/tables.h"
#include "client/terminal/app/host/games.h"
#include "client/terminal/app/host/lists.h"
#include "common/maths/hand_list.h"
#include "common/text/text.h"
#include "protocol/cards.h"
#include "protocol/print/figures.h"

enum { USUAL_EXTRA_SECONDS = 30, HANDS_FILE_MAX_BYTES = 1000000 };

/* The change of phase is printed, which says more than "Done". */
static void show_nothing(Call *call, const Ok *reply)
{
    (void)call;
    (void)reply;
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
        call_refuse(call, edition != EDITION_CLASSIC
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
    if (!call->arguments.text[0])
        call->request.add_time.seconds = USUAL_EXTRA_SECONDS;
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
        call_refuse(call, PHRASE("term.host.no_setting", name));
    } else if (!info || !has_value) {
        call->settled = true;
        report_settings(call->host, info);
    } else if (!settings_read(&call->request.configure, info, value, &why)) {
        call_refuse(call, why);
    }
}

static void read_hands(Call *call)
{
    if (!call_read_file(call, HANDS_FILE_MAX_BYTES))
        return;
    ARRAY_PUSH(call->bytes, '\0');
    if (strlen(call->bytes.items) + 1 == call->bytes.count &&
        text_is_utf8(call->bytes.items, call->bytes.count))
        call->request.configure.hands = call->bytes.items;
    else
        call_refuse(call,
                    PHRASE("host.set.hands.unreadable", call->file, HANDS_FILE_MAX_BYTES / 1000));
}

static void list_games(Call *call)
{
    Sheet sheet = call_sheet(call);
    Columns columns = columns_start(&sheet, "|||");
    for (size_t i = 0; games_name(i); i++) {
        Configure settings = games_settings(i, &call->arena);
        Line help = line_format("%s.help", games_name(i));
        columns_add(&columns, games_is_chosen(i, call->host->console.settings) ? "›" : NULL);
        columns_add(&columns, games_name(i));
        columns_add(&columns, figure_word(sheet.language, "host.preset", help.text).text);
        columns_add(&columns, games_describe(sheet.language, &settings).text);
    }
    for (size_t i = 0; i < call->host->console.games.count; i++) {
        const GameRow *saved = &call->host->console.games.items[i];
        columns_add(&columns, NULL);
        columns_add(&columns, saved->title);
        columns_add(&columns, words_get(sheet.language, "term.host.saved_game"));
        columns_add(&columns,
                    saved->settings ? games_describe(sheet.language, saved->settings).text : NULL);
    }
    columns_print(&columns);
    call->settled = true;
}

static void choose_game(Call *call)
{
    const char *typed = call->arguments.text;
    size_t game = games_find(typed);
    if (games_name(game))
        call->request.configure = games_settings(game, &call->arena);
    else if (typed[0] && call->host->console.games.count > 0)
        call->request = (Message){.type = MESSAGE_LOAD_GAME, .load_game = {typed}};
    else if (typed[0])
        call_refuse(call, PHRASE("term.host.no_game", typed));
    else
        list_games(call);
}

static void ask_to_replay(Call *call)
{
    call->request.replay.round = call->host->room.state.round;
    call_ask(call, SAY(call->host->language, "term.host.replay"), call_send_request);
}

static void wait_for_round(Call *call)
{
    call->host->wait_round = call->host->room.state.round;
}

const Command match_commands[] = {
    {"game", "games", "[NAME]", MESSAGE_CONFIGURE, choose_game, .also = {MESSAGE_LOAD_GAME},
     .raw = true},
    {"set", "settings|configure", "[NAME [VALUE]]", MESSAGE_CONFIGURE, set, .raw = true},
    {"hands", "", "FILE", MESSAGE_CONFIGURE, .prepare = read_hands},
    {"start", "", "", MESSAGE_START, .show = show_nothing},
    {"next", "skip", "", MESSAGE_NEXT, this_round, .show = show_nothing},
    {"deal", "", "[CARDS]", MESSAGE_DEAL, deal, show_nothing, .raw = true},
    {"reveal", "", "", MESSAGE_REVEAL, this_round, .show = show_nothing},
    {"pause", "", "", MESSAGE_PAUSE, .show = show_nothing},
    {"resume", "", "", MESSAGE_RESUME, .show = show_nothing},
    {"time", "add time|add_time|add-time|add", "[SECONDS]", MESSAGE_ADD_TIME, .prepare = add_time},
    {"replay", "", "", MESSAGE_REPLAY, .prepare = ask_to_replay},
    {"end", "", "", MESSAGE_END, .show = show_nothing},
    {"wait", "", "", .prepare = wait_for_round},
    {0},
};
