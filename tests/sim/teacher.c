/* The teacher, who keeps matches going and meddles with every command there is; and the
 * projector, which only follows. Ids are picked from the store, so some are out of date. */
#include "tests/sim/sim.h"

/* The values that lessons use. Matches are short, so that a run sees many. */
static const struct {
    const char *name, *values;
} choices[] = {
    {"mode", "everyone|everyone|race|tables|tables|tables|sprint|sprint"},
    {"rounds", "1|1|1|2|2|3|0"},
    {"seconds", "2|3|5|8|0"},
    {"auto_next", "on|on|off"},
    {"reveal_seconds", "0|1|2"},
    {"operators", "+-*/|+-*/|+-*/|+-*/|+-*"},
    {"target", "24|24|24|12"},
    {"hand_size", "4|4|3"},
    {"card_max", "9|9|6"},
    {"difficulty", "mixed|mixed|mixed|easy|rising|adaptive"},
    {"levels", "off|on"},
    {"sums", "off|off|off|on"},
    {"fractions", "off|on"},
    {"decoys", "off|off|on"},
    {"hands", "|||1 2 3 4; 3 3 8 8|1 1 1 1; 2 3 4"},
    {"practice", "off|off|off|on"},
    {"hints", "on|on|off"},
    {"free_hint", "on|off"},
    {"bonus", "on|on|off"},
    {"leaderboard", "on|on|off"},
    {"sound", "on|off"},
    {"table_size", "2|2|3|4"},
    {"seating", "random|group|rating"},
    {"stage_rounds", "1|1|2"},
    {"ladder", "off|on"},
    {"knockout", "off|off|on"},
    {"buzzer", "off|off|on"},
    {"claim_seconds", "1|3"},
    {"finish_seconds", "2|5"},
    {"teams", "off|off|groups|auto"},
    {"team_count", "2|3"},
    {"goal", "0|300"},
};

static void ask(Client *client, Message request)
{
    session_request(client->session, request);
}

/* The teacher's own hands are classic ones. */
static void choose_edition(Sim *sim, Configure *settings, Arena *arena)
{
    static const char others[] =
        "double|add_subtract|multiply_divide|fractions|decimals|integers|powers|krypto|countdown";
    bool classic = !sim_chance(sim, sim->light ? 40 : 5);
    settings->edition = classic ? "classic" : sim_pick(sim, others, arena);
    if (!classic)
        settings->hands = "";
    bool tables = word_is(settings->edition, "multiply_divide") && sim_chance(sim, 2);
    settings->times_tables = tables ? "3 4" : "";
}

static void configure(Sim *sim, Client *client, int one_in)
{
    Arena arena = {0};
    Message request = {.type = MESSAGE_CONFIGURE};
    Phrase why;
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        const char *value = sim_pick(sim, choices[i].values, &arena);
        if (sim_chance(sim, one_in))
            REQUIRE(sim, "settings",
                    settings_read(&request.configure, settings_find(choices[i].name), value, &why),
                    "%s=%s is refused", choices[i].name, value);
    }
    if (sim_chance(sim, one_in))
        choose_edition(sim, &request.configure, &arena);
    ask(client, request);
    arena_free(&arena);
}

/* Every fact that has an id has it first. */
static int64_t any_id(Sim *sim, FactKind kind)
{
    const Fact *row = sim_any_row(sim, kind);
    return row != NULL ? row->roster.id : 1;
}

/* Names repeat, and some differ only by an accent or a case. The teacher may say who a row is. */
static PupilRow any_row(Sim *sim)
{
    static const char *const groups[] = {"Red", "Blue", "Gold", NULL};
    static const char *const ids[] = {"1", "2", NULL, NULL, NULL};
    PupilRow row = {.name = pupil_name((int)sim_below(sim, PUPIL_NAMES))};
    row.school_id = PICK(sim, ids);
    row.group = PICK(sim, groups);
    row.pupil = sim_chance(sim, 6) ? any_id(sim, FACT_PUPIL) : 0;
    row.joins = sim_chance(sim, 12);
    return row;
}

static void save_roster(Sim *sim, Client *client)
{
    PupilRow rows[8];
    SaveRoster save = {"4B", {rows, 1 + (size_t)sim_below(sim, COUNT_OF(rows))}, .roster = 0};
    for (size_t i = 0; i < save.pupils.count; i++)
        rows[i] = any_row(sim);
    save.roster = sim_chance(sim, 2) ? any_id(sim, FACT_ROSTER) : 0;
    save.use.set = !sim_chance(sim, 3);
    save.use.value = sim_chance(sim, 2);
    MessageType type = sim_chance(sim, 8) ? MESSAGE_COMPARE_ROSTER : MESSAGE_SAVE_ROSTER;
    ask(client, (Message){type, .save_roster = save});
}

static void deal_own_hand(Sim *sim, Client *client)
{
    static const int64_t hands[][4] = {{1, 2, 3, 4}, {3, 3, 8, 8}, {1, 1, 1, 1}};
    ask(client, (Message){MESSAGE_DEAL, .deal = {.cards = {PICK(sim, hands), 4}}});
}

static void meddle(Sim *sim, Client *client)
{
    int64_t player = any_id(sim, FACT_SEAT);
    int64_t number = sim_below(sim, 8);
    OptInt round = {sim_chance(sim, 2), client->view->state.round};
    const Message commands[] = {
        {.type = MESSAGE_START},
        {MESSAGE_DEAL, .deal = {.round = round}},
        {MESSAGE_REVEAL, .reveal = {round}},
        {MESSAGE_NEXT, .next = {round}},
        {MESSAGE_REPLAY, .replay = {round.value}},
        {.type = MESSAGE_END},
        {.type = MESSAGE_PAUSE},
        {.type = MESSAGE_PAUSE},
        {.type = MESSAGE_RESUME},
        {MESSAGE_ADD_TIME, .add_time = {number}},
        {MESSAGE_RENAME, .rename = {player, pupil_name((int)number)}},
        {MESSAGE_REMOVE, .remove = {player}},
        {MESSAGE_READMIT, .readmit = {player}},
        {MESSAGE_READMIT, .readmit = {player}},
        {MESSAGE_RELEASE, .release = {player}},
        {MESSAGE_CORRECT, .correct = {player, number - 3, .round = round.value - number % 3}},
        {MESSAGE_CORRECT, .correct = {player, .points = 100}},
        {MESSAGE_MORE_TIME, .more_time = {player, number}},
        {MESSAGE_SET_LEVEL, .set_level = {player, .level = 1 + number, number % 3 == 0}},
        {MESSAGE_MOVE_PLAYER, .move_player = {player, .table = 1 + number % 3}},
        {MESSAGE_MOVE_PLAYER, .move_player = {player, .swap = player - 1 - number % 3}},
        {MESSAGE_PUT_THROUGH, .put_through = {player, .undo = number == 0}},
        {MESSAGE_LOCK, .lock = {number == 0}},
        {MESSAGE_USE_ADDRESS, .use_address = {number < 4 ? "192.0.2.1" : "2001:db8::1"}},
        {MESSAGE_DECK, .deck = {1, NULL}},
        {.type = MESSAGE_LIST_MATCHES},
    };
    if (sim_chance(sim, 12))
        deal_own_hand(sim, client);
    else
        ask(client, PICK(sim, commands));
}

static void visit_room(Sim *sim, Client *client)
{
    const Fact *room = sim_any_row(sim, FACT_ROOM);
    client_restart(sim, client, (Hello){.room = room != NULL ? room->room.code : NULL});
}

static void do_paperwork(Sim *sim, Client *client)
{
    int64_t player = any_id(sim, FACT_SEAT), match = any_id(sim, FACT_MATCH);
    int64_t roster = sim_chance(sim, 6) ? 0 : any_id(sim, FACT_ROSTER);
    int64_t pupil = any_id(sim, FACT_PUPIL);
    const Fact *row = sim_any_row(sim, FACT_PUPIL);
    int64_t into = row != NULL ? row->pupil.id : 1;
    const Message commands[] = {
        {MESSAGE_USE_ROSTER, .use_roster = {roster}},
        {MESSAGE_USE_ROSTER, .use_roster = {roster}},
        {MESSAGE_RENAME, .rename = {player, row != NULL ? row->pupil.name : "Max"}},
        {MESSAGE_RENAME, .rename = {player, row != NULL ? row->pupil.name : "Max"}},
        {MESSAGE_MERGE_PUPILS, .merge_pupils = {.pupil = pupil, .into = into}},
        {MESSAGE_MERGE_PUPILS, .merge_pupils = {.player = player, .into = into}},
        {MESSAGE_CORRECT, .correct = {player, 2, client->view->state.round - 1}},
        {MESSAGE_MOVE_MATCH, .move_match = {match, roster}},
    };
    int64_t choice = sim_below(sim, 12);
    const Console *console = &client->console;
    if (console->rooms.count > 1 && console->roster == 0 && console->rosters.count > 0)
        ask(client, (Message){MESSAGE_USE_ROSTER, .use_roster = {roster}});
    else if (choice < 3)
        save_roster(sim, client);
    else if (choice < 5 && console->rooms.count == 1)
        ask(client, (Message){MESSAGE_OPEN_ROOM, .open_room = {"Library"}});
    else if (choice < 5)
        visit_room(sim, client);
    else
        ask(client, PICK(sim, commands));
}

static void tear_down(Sim *sim, Client *client)
{
    int64_t player = any_id(sim, FACT_SEAT), pupil = any_id(sim, FACT_PUPIL);
    int64_t match = any_id(sim, FACT_MATCH), roster = any_id(sim, FACT_ROSTER);
    const Message commands[] = {
        {MESSAGE_ERASE, .erase = {.player = player}}, {MESSAGE_ERASE, .erase = {.player = player}},
        {MESSAGE_ERASE, .erase = {.pupil = pupil}},   {MESSAGE_ERASE, .erase = {.match = match}},
        {MESSAGE_ERASE, .erase = {.roster = roster}}, {.type = MESSAGE_NEW_LESSON},
        {MESSAGE_OPEN_ROOM, .open_room = {"Hall"}},   {.type = MESSAGE_CLOSE_ROOM},
    };
    if (sim_chance(sim, 5))
        visit_room(sim, client);
    else
        ask(client, PICK(sim, commands));
}

/* Does only what the game leaves to a teacher, so that a match that is stuck stays stuck. */
static void shepherd(Sim *sim, Client *client)
{
    const RoomView *view = client->view;
    const Configure *settings = client->console.settings;
    bool endless = settings->rounds.value == 0 && view->state.turn > 0;
    bool needs_help = client->console.warnings.count > 0 && !client->console.disk_failing;
    const Outage *outage = client->console.outage;
    if (outage != NULL && sim->calm_since == NEVER && sim_chance(sim, 4))
        ask(client, (Message){MESSAGE_REPLAY, .replay = {outage->round}});
    else if (sim->now < sim->blackout.until && !sim_chance(sim, 20))
        return;
    else if (view->phase == VIEW_PAUSED)
        ask(client, (Message){.type = MESSAGE_RESUME});
    else if (view->phase == VIEW_ROUND && view->state.total_ms == 0 && sim_chance(sim, 3))
        ask(client, (Message){.type = MESSAGE_REVEAL});
    else if (endless && sim_chance(sim, 4))
        ask(client, (Message){.type = MESSAGE_END});
    else if (view->phase == VIEW_REVEAL &&
             (!settings->auto_next.value || view->state.players == 0 || needs_help))
        ask(client, (Message){MESSAGE_NEXT, .next = {SOME_INT(view->state.round)}});
}

const RoomFact *teacher_unfinished_room(const Sim *sim)
{
    const FactRows *matches = &sim->store.rows[FACT_MATCH], *rooms = &sim->store.rows[FACT_ROOM];
    for (size_t i = 0; i < matches->count; i++)
        for (size_t r = 0; matches->items[i]->match.ended_at == 0 && r < rooms->count; r++)
            if (rooms->items[r]->room.id == matches->items[i]->match.room)
                return &rooms->items[r]->room;
    return NULL;
}

static void go_on(Sim *sim, Client *client)
{
    const RoomFact *unfinished;
    if (client->view->phase != VIEW_LOBBY && client->view->phase != VIEW_OVER) {
        shepherd(sim, client);
    } else if (sim->calm_since == NEVER) {
        configure(sim, client, 1);
        ask(client, (Message){.type = MESSAGE_START});
    } else if ((unfinished = teacher_unfinished_room(sim)) != NULL) {
        client_restart(sim, client, (Hello){.room = unfinished->code});
    }
}

void teacher_act(Sim *sim, Client *client)
{
    const Session *session = client->session;
    client->act_at = sim->now + sim_below(sim, 2500);
    if (session->status == SESSION_ENDED) {
        client_restart(sim, client, (Hello){0});
    } else if (client->kind == CLIENT_SCREEN) {
        if (sim_chance(sim, sim->weather.reload))
            visit_room(sim, client);
    } else if (session->status != SESSION_ONLINE || client->console.settings == NULL) {
        /* There is nothing to go by yet. */
    } else if (sim_chance(sim, sim->weather.tear_down)) {
        tear_down(sim, client);
    } else if (sim_chance(sim, sim->weather.restyle)) {
        configure(sim, client, 5);
    } else if (sim_chance(sim, sim->weather.paperwork)) {
        do_paperwork(sim, client);
    } else if (sim_chance(sim, sim->weather.meddle)) {
        meddle(sim, client);
    } else if (session_waiting(session, MESSAGE_UNKNOWN) == 0) {
        go_on(sim, client);
    }
}
