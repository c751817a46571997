/* Checks while the server is at rest. What a client has put together from every change must be
 * what a second tab is sent on arrival; and that must agree with the store, and with a second
 * server started from the store. */
#include "protocol/limits.h"
#include "server/game/state/model.h"
#include "server/limits.h"
#include "tests/sim/sim.h"

/* What a new link is sent. */
typedef struct {
    Message latest[MESSAGE_TYPE_COUNT];
    Arena arena;
} Arrival;

static bool is_whole_view(const Message *message)
{
    if (message->type == MESSAGE_HISTORY)
        return message->history.entries.count > 0;
    return message->type != MESSAGE_SEATS || message->seats.reset;
}

/* The teacher's row says what a seat's tabs can show, so it alone may be sent again. */
static void take_effects(Sim *sim, Game *game, LinkId link, Arrival *arrival)
{
    for (Effects effects; (effects = game_flush(game)).count > 0;) {
        for (size_t i = 0; i < effects.count; i++) {
            const Effect *effect = &effects.items[i];
            Message message = {0};
            if (effect->kind == EFFECT_SAVE)
                game_step(game, &(Event){EVENT_SAVED, .now = server_now(sim)});
            if (effect->kind == EFFECT_SEND)
                codec_decode(effect->packet->bytes, effect->packet->size, &arrival->arena,
                             &message);
            if (effect->link == link) {
                if (is_whole_view(&message))
                    arrival->latest[message.type] = message;
            } else if (game == sim->server.game && message.type != MESSAGE_SEATS) {
                if (effect->kind == EFFECT_SEND)
                    sim_show(sim, "unasked, to", effect->link, bytes_of(effect->packet));
                sim_fail(sim, "converge", "a second tab changes the room");
            }
        }
    }
}

/* The link leaves at once, and what the game would store or send because of it goes nowhere. */
static void arrive(Sim *sim, Game *game, const Hello *greeting, Arrival *arrival)
{
    Packet *hello = codec_encode(&(Message){MESSAGE_HELLO, .hello = *greeting});
    Event event = {EVENT_OPENED, server_now(sim), sim->now, ++sim->last_link,
                   .frame = bytes_of(hello)};
    game_step(game, &event);
    event.kind = EVENT_FRAME;
    game_step(game, &event);
    take_effects(sim, game, event.link, arrival);
    event.kind = EVENT_CLOSED;
    game_step(game, &event);
    take_effects(sim, game, event.link, arrival);
    packet_release(hello);
    REQUIRE(sim, "converge", arrival->latest[MESSAGE_WELCOME].type == MESSAGE_WELCOME,
            "a second tab would not be let in");
}

/* To use the token would let the seat's nonce lapse, so while there is one, the tab has that. */
static void arrive_like(Sim *sim, Game *game, const Client *client, Arrival *arrival)
{
    Hello hello = client->session->hello;
    const Fact *seat = fake_store_row(&sim->store, FACT_SEAT, client->wire->tap.player, 0);
    if (seat != NULL && seat->seat.nonce != NULL) {
        hello.nonce = seat->seat.nonce;
        hello.token = NULL;
    }
    arrive(sim, game, &hello, arrival);
}

State check_screen(Sim *sim, const char *room, Arena *arena)
{
    Arrival arrival = {.arena = *arena};
    arrive(sim, sim->server.game, &(Hello){PROTOCOL_VERSION, .role = "screen", .room = room},
           &arrival);
    *arena = arrival.arena;
    return arrival.latest[MESSAGE_STATE].state;
}

/* Clocks differ by when they were read, and so do the levels on a class list. */
static Packet *encode_timeless(Message message)
{
    Claim claim;
    for (size_t i = 0; message.type == MESSAGE_CONSOLE && i < message.console.pupils.count; i++)
        ((PupilRow *)message.console.pupils.items)[i].level = 0;
    if (message.type == MESSAGE_STATE) {
        message.state.remaining_ms.value = message.state.next_ms.value = 0;
        if (message.state.claim != NULL) {
            claim = *message.state.claim;
            claim.remaining_ms = 0;
            message.state.claim = &claim;
        }
    } else if (message.type == MESSAGE_YOU) {
        message.you.remaining_ms.value = 0;
        message.you.hint_in_ms.value = message.you.solution_in_ms.value = 0;
    }
    return codec_encode(&message);
}

static void require_same_packet(Sim *sim, const char *check, const Client *client,
                                const Packet *has, const Packet *due)
{
    if (has->size == due->size && memcmp(has->bytes, due->bytes, has->size) == 0)
        return;
    sim_show(sim, "one view of", client->wire->link, bytes_of(has));
    sim_show(sim, "the other of", client->wire->link, bytes_of(due));
    sim_fail(sim, check, "the views above differ");
}

static void require_same(Sim *sim, const char *check, const Client *client, Message has,
                         Message due)
{
    if (due.type == MESSAGE_UNKNOWN)
        return;
    REQUIRE(sim, check, has.type == due.type, "client %d lacks a message", client->number);
    Packet *first = encode_timeless(has), *second = encode_timeless(due);
    require_same_packet(sim, check, client, first, second);
    packet_release(first);
    packet_release(second);
}

/* Names are left out: an entry is not sent again when its author is renamed. */
static void compare_history(Sim *sim, const Client *client, const History *history)
{
    const Attempts *kept = &client->view->attempts;
    for (size_t i = 0, at = 0; i < history->entries.count; i++) {
        Entry due = history->entries.items[i], has = {.result = "missing"};
        if (due.round != client->view->state.round)
            continue;
        while (at < kept->count && kept->items[at].seq <= due.seq)
            has = kept->items[at++];
        has.name = due.name = NULL;
        require_same(sim, "converge", client, (Message){MESSAGE_HISTORY, .history = {{&has, 1}}},
                     (Message){MESSAGE_HISTORY, .history = {{&due, 1}}});
    }
}

static void compare_grid(Sim *sim, const Client *client, const Seats *seats)
{
    REQUIRE(sim, "converge", client->grid.count == seats->rows.count,
            "the teacher has %zu rows of %zu", client->grid.count, seats->rows.count);
    for (size_t i = 0; i < seats->rows.count; i++) {
        const SeatRow *row = &seats->rows.items[i];
        size_t at = 0;
        while (at + 1 < client->grid.count && client->grid.items[at].player != row->player)
            at++;
        Packet *due = codec_encode(&(Message){MESSAGE_SEATS, .seats = {.rows = {row, 1}}});
        require_same_packet(sim, "converge", client, client->grid.items[at].packet, due);
        packet_release(due);
    }
}

/* In a sprint, the class's tally reaches a player only at intervals. */
static State state_kept(const Sim *sim, const Client *client, const State *fresh)
{
    State kept = client->view->state;
    if (client->kind != CLIENT_PUPIL || !word_is(fresh->mode, "sprint") ||
        sim->server.deadline == GAME_NEVER)
        return kept;
    kept.players = fresh->players;
    kept.solved = fresh->solved;
    kept.hands_solved = fresh->hands_solved;
    kept.total = fresh->total;
    kept.goal = fresh->goal;
    kept.teams = fresh->teams;
    kept.leaders = fresh->leaders;
    kept.tied = fresh->tied;
    kept.more_tied = fresh->more_tied;
    return kept;
}

static void compare_with_client(Sim *sim, const Client *client, const Message *fresh)
{
    const RoomView *view = client->view;
    const Message kept[] = {
        {MESSAGE_STATE, .state = state_kept(sim, client, &fresh[MESSAGE_STATE].state)},
        {MESSAGE_YOU, .you = client->model != NULL ? client->model->you : (You){0}},
        {MESSAGE_WALL, .wall = view->wall},
        {MESSAGE_BOARD, .board = view->board},
        {MESSAGE_CONSOLE, .console = client->console},
    };
    for (size_t i = 0; i < COUNT_OF(kept); i++)
        require_same(sim, "converge", client, kept[i], fresh[kept[i].type]);
    if (!sim->crowd) /* whose history is thinned */
        compare_history(sim, client, &fresh[MESSAGE_HISTORY].history);
    if (client->kind == CLIENT_TEACHER)
        compare_grid(sim, client, &fresh[MESSAGE_SEATS].seats);
}

/* Settings that leave no hand stop it, and the teacher is told. */
static bool moves_on_by_itself(const Sim *sim, const RoomFact *room)
{
    const Game *game = sim->server.game;
    for (size_t i = 0; i < game->rooms.count; i++)
        if (game->rooms.items[i]->id == room->id && game->rooms.items[i]->problem.key != NULL)
            return false;
    return settings_from_text(room->settings).auto_next;
}

static void compare_with_store(Sim *sim, const Client *client, const Message *fresh)
{
    const Welcome *welcome = &fresh[MESSAGE_WELCOME].welcome;
    const State *state = &fresh[MESSAGE_STATE].state;
    const RoomFact *room = sim_room(sim, welcome->room);
    bool sprint = state->own_hands && word_is(state->mode, "sprint");
    REQUIRE(sim, "round_numbers", room != NULL && (sprint || room->last_round == state->round),
            "round %" PRId64 " is not the one that is stored", state->round);
    if (client->kind != CLIENT_PUPIL)
        return;
    int64_t stored = fake_store_score(&sim->store, room->match, welcome->player);
    REQUIRE(sim, "saved_points", fresh[MESSAGE_YOU].you.score == stored,
            "player %" PRId64 " is shown %" PRId64 " points, and %" PRId64 " are stored",
            welcome->player, fresh[MESSAGE_YOU].you.score, stored);
    if (word_is(state->phase, "reveal") && !state->next_ms.set && !sprint)
        REQUIRE(sim, "rounds_end", !moves_on_by_itself(sim, room), "nothing follows round %" PRId64,
                state->round);
    if (word_is(state->phase, "round") && state->total_ms > 0)
        REQUIRE(sim, "rounds_end", sim->server.deadline != GAME_NEVER,
                "no timer runs for round %" PRId64, state->round);
}

static int by_player(const void *a, const void *b)
{
    const Standing *first = a, *second = b;
    return (first->player > second->player) - (first->player < second->player);
}

/* A restart pauses the round, and forgets who is here, their votes and their claims. */
static void keep_what_lasts(Message *fresh)
{
    State *state = &fresh[MESSAGE_STATE].state;
    You *you = &fresh[MESSAGE_YOU].you;
    if (!word_is(state->phase, "lobby") && !word_is(state->phase, "over"))
        state->phase = "running";
    state->cancelled = state->waiting = false;
    state->players = state->skip_votes = state->skip_needed = 0;
    state->next_ms.set = you->voted = false;
    state->claim = NULL;
    you->last_step = NULL;
    /* Which are left out depends on who came first, and so does where those who did not play wait.
     */
    if (state->seated.count == SEATED_SHOWN || state->outcome != NULL)
        state->seated.count = 0;
    if (state->seated.count > 0)
        qsort((Standing *)state->seated.items, state->seated.count, sizeof(Standing), by_player);
}

static void compare_with_restored(Sim *sim, const Client *client, Message *fresh, Game *game)
{
    static const MessageType types[] = {MESSAGE_WELCOME, MESSAGE_STATE, MESSAGE_YOU, MESSAGE_WALL};
    Arrival restored = {0};
    arrive_like(sim, game, client, &restored);
    if (sim->tally[TALLY_ERASURES] > 0) /* the wall keeps an erased player's method, unnamed */
        restored.latest[MESSAGE_WALL] = fresh[MESSAGE_WALL];
    keep_what_lasts(fresh);
    keep_what_lasts(restored.latest);
    for (size_t i = 0; i < COUNT_OF(types); i++)
        require_same(sim, "restart", client, fresh[types[i]], restored.latest[types[i]]);
    arena_free(&restored.arena);
}

static bool has_played(const Sim *sim, const State *state, int64_t player)
{
    const FactRows *plays = &sim->store.rows[FACT_PLAY];
    for (size_t i = 0; i < plays->count; i++) {
        const PlayFact *play = &plays->items[i]->play;
        if (play->match == state->match && play->round == state->round && play->player == player)
            return true;
    }
    return false;
}

/* A restart ends a pause between rounds that was not the teacher's, after which the match may move
 * on at once. */
static bool outlasts_restart(const Sim *sim, const Message *fresh)
{
    const State *state = &fresh[MESSAGE_STATE].state;
    const You *you = &fresh[MESSAGE_YOU].you;
    /* Until the next deal, one who did not play may wait at another table. */
    if (state->table != 0 && state->outcome != NULL &&
        !has_played(sim, state, fresh[MESSAGE_WELCOME].welcome.player))
        return false;
    /* One who had no hand is shown that of the band which they are in by now. */
    if (state->own_hands && state->outcome != NULL && !word_is(state->mode, "sprint") &&
        !you->solved)
        return false;
    return !(word_is(state->phase, "paused") || state->waiting) || state->outcome == NULL;
}

static void compare_with_restart(Sim *sim, const Client *client, Message *fresh)
{
    Game *game = server_load(sim, &(GameOptions){.host_key = HOST_KEY});
    Memo live = {0};
    memo_take(sim, sim->server.game, &live);
    check_restored(sim, &live, game);
    memo_free(&live);
    if (outlasts_restart(sim, fresh))
        compare_with_restored(sim, client, fresh, game);
    game_free(game);
}

/* After a sleep a seat can have so many stale links that one more would replace the oldest. */
static bool has_room_for_a_tab(const Sim *sim, const Client *client)
{
    int links = 0;
    for (size_t i = 0; i < sim->wires.count; i++)
        links += sim->wires.items[i]->tap.player == client->wire->tap.player;
    return client->kind != CLIENT_PUPIL || links < SEAT_LINKS_MAX;
}

void check_view(Sim *sim, Client *client)
{
    Arrival arrival = {0};
    if (!has_room_for_a_tab(sim, client))
        return;
    arrive_like(sim, sim->server.game, client, &arrival);
    compare_with_store(sim, client, arrival.latest);
    /* A crowd's progress may wait for a second. */
    if (!sim->crowd || sim->server.deadline == GAME_NEVER)
        compare_with_client(sim, client, arrival.latest);
    if (client->kind == CLIENT_PUPIL && sim_chance(sim, 4))
        compare_with_restart(sim, client, arrival.latest);
    sim->tally[TALLY_COMPARISONS]++;
    arena_free(&arrival.arena);
}

void check_all_answered(Sim *sim)
{
    for (size_t i = 0; i < sim->wires.count; i++) {
        const Wire *wire = sim->wires.items[i];
        REQUIRE(sim, "one_reply", !wire->served || wire->tap.pending.count == 0,
                "request %" PRIu64 " on link %" PRIu64 " has no reply",
                wire->tap.pending.items[0].id, wire->link);
    }
}
