/* Checks on each message as it leaves the game, against what its link was told before and what
 * the store holds at that moment. */
#include "common/maths/judge.h"
#include "tests/sim/sim.h"

void check_request(Sim *sim, Wire *wire, Bytes frame)
{
    Arena arena = {0};
    Message message;
    codec_decode(frame.items, frame.count, &arena, &message);
    witness_request(&sim->witness, wire->link, &message);
    sim->class_asked_for |= may_change_class(&message);
    sim->level_asked_for |= may_change_level(&message);
    if (message.type == MESSAGE_START || message.type == MESSAGE_DEAL ||
        message.type == MESSAGE_NEXT || message.type == MESSAGE_RESUME)
        note_push(sim);
    Pending pending = {.id = message.id.value, .type = message.type};
    if (message.type == MESSAGE_HELLO) {
        wire->tap.host = word_is(message.hello.role, "host");
        note_hello(sim, &wire->tap, &message.hello);
    }
    if (message.type == MESSAGE_SOLO_SUBMIT)
        pending.right = solves_drill(&wire->tap, &message.solo_submit);
    if (message.type == MESSAGE_GIVE_UP)
        pending.round = message.give_up.round;
    if (message.type == MESSAGE_STEP) {
        pending.round = message.step.round;
        pending.right = word_is(message.step.value, "12"); /* every pupil's sum is 3 × 4 */
    }
    if (message.type == MESSAGE_SUBMIT) {
        const Tap *tap = &wire->tap;
        pending.round = message.submit.round;
        pending.digest = hash_text(message.submit.expr);
        pending.early = pending.round > tap->round;
        pending.right = pending.round == tap->round && tap->open &&
                        judge_answer(&tap->puzzle, message.submit.expr).result == JUDGE_CORRECT;
    }
    if (message.id.set)
        ARRAY_PUSH(wire->tap.pending, pending);
    arena_free(&arena);
}

static Pending take_pending(Sim *sim, Wire *wire, uint64_t id)
{
    Tap *tap = &wire->tap;
    for (size_t i = 0; i < tap->pending.count; i++) {
        Pending pending = tap->pending.items[i];
        if (pending.id == id) {
            tap->pending.items[i] = tap->pending.items[--tap->pending.count];
            return pending;
        }
    }
    sim_fail(sim, "one_reply", "request %" PRIu64 " on link %" PRIu64 " is answered again", id,
             wire->link);
}

static void check_answer(Sim *sim, const Tap *tap, Pending request, const Verdict *verdict,
                         bool saved)
{
    Ledger *ledger = &sim->ledger;
    uint64_t key = ledger_answer_key(tap->player, request.round, request.id, request.digest);
    const AttemptFact *stored = index_get(&ledger->answers, key);
    int64_t *told = ledger_number(ledger, &ledger->verdicts, key);
    int64_t gist = 1 + result_named(verdict->result) + 100 * verdict->points;
    bool late = word_is(verdict->result, "too_late");
    /* The original can be out of reach: erased, replayed, or not on a disk that has been failing.
     */
    bool may_be_gone = sim->tally[TALLY_ERASURES] + sim->tally[TALLY_DISK_FAULTS] > 0 ||
                       sim->server.behind || ledger->forgot ||
                       ledger_is_replayed(ledger, tap->room, request.round);
    if (late && (may_be_gone || request.early))
        return;
    /* A late step is not kept, so its resend is judged if the teacher has added time. */
    if (late && request.type == MESSAGE_STEP && *told == 0)
        return;
    /* A call that changes nothing, such as a second one, is not remembered. */
    if (request.type == MESSAGE_GIVE_UP && *told == 0 && verdict->points == 0 &&
        (stored == NULL || !word_is(stored->result, verdict->result)))
        return;
    REQUIRE(sim, "scored_twice", *told == 0 || *told == gist,
            "a resend of request %" PRIu64 " gets another verdict", request.id);
    sim->tally[TALLY_RESENDS] += *told != 0;
    *told = gist;
    const char *result = request.type != MESSAGE_STEP ? verdict->result
                         : request.right              ? "step_right"
                                                      : "step_wrong";
    if (saved && !late)
        REQUIRE(sim, "saved_points",
                stored != NULL && stored->points == verdict->points &&
                    word_is(stored->result, result),
                "request %" PRIu64 " is acknowledged, but not stored", request.id);
}

static void check_step(Sim *sim, Pending request, const Verdict *verdict)
{
    REQUIRE(sim, "verdicts", request.right || !word_is(verdict->result, "correct"),
            "a wrong sum is called right");
    REQUIRE(sim, "seen_early", verdict->value == NULL && strstr(verdict->message, "12") == NULL,
            "a step's verdict gives a value");
}

static void check_verdict(Sim *sim, Tap *tap, Pending request, const Verdict *verdict)
{
    bool saved = !verdict->saved.set || verdict->saved.value;
    REQUIRE(sim, "saved_points", saved || sim->server.failing, "unsaved, though the disk works");
    sim->tally[TALLY_UNSAVED] += !saved;
    Result result = result_named(verdict->result);
    if (request.type == MESSAGE_STEP)
        check_step(sim, request, verdict);
    if (request.type == MESSAGE_SUBMIT || request.type == MESSAGE_GIVE_UP ||
        request.type == MESSAGE_STEP)
        check_answer(sim, tap, request, verdict, saved);
    if (request.type == MESSAGE_SOLO_SUBMIT && result == RESULT_CORRECT)
        tap->drill = (Puzzle){0};
    if (request.type == MESSAGE_SOLO_SUBMIT && request.right)
        check_drill_solved(sim, tap->player, saved && !sim->server.behind);
    bool wrong = (result >= RESULT_INVALID && result <= RESULT_WRONG_VALUE) ||
                 result == RESULT_WRONG_RULE || result == RESULT_NEAR;
    REQUIRE(sim, "verdicts", !request.right || !wrong,
            "a right answer to the cards on show is judged %s", verdict->result);
}

/* A crash must not reopen a round whose answers have been shown. */
static void check_may_reveal(Sim *sim, const Tap *tap, int64_t round, const char *what)
{
    REQUIRE(sim, "seen_early", round < tap->round || (round == tap->round && !tap->open),
            "%s is sent while round %" PRId64 " is open", what, round);
    if (sim->server.behind || tap->room == 0)
        return;
    const RoundFact *stored = ledger_round(&sim->ledger, tap->room, round);
    REQUIRE(sim, "seen_early", stored != NULL && stored->outcome != NULL,
            "%s is sent before the end of round %" PRId64 " is stored", what, round);
}

/* In a sprint, numbers grow for each seat, and from one match to the next. */
static void check_number(Sim *sim, const Tap *tap, const State *state)
{
    Ledger *ledger = &sim->ledger;
    /* A room has no id until it is stored, and may draw the code of one that has closed. */
    uint64_t room = hash_pair(hash_text(tap->code), (uint64_t)tap->room);
    bool sprint = word_is(state->mode, "sprint") && state->match != 0;
    int64_t *highest = ledger_number(ledger, &ledger->told_round, room), *told = highest;
    if (sprint) {
        uint64_t match = hash_pair(room, (uint64_t)state->match);
        int64_t *first = ledger_number(ledger, &ledger->told_round, match);
        told = ledger_number(ledger, &ledger->told_round, hash_pair(match, (uint64_t)tap->player));
        *first = *first != 0 ? *first : *highest + 1;
        *told = *told != 0 ? *told : *first;
    }
    REQUIRE(sim, "round_numbers", state->round >= *told, "round %" PRId64 " follows %" PRId64,
            state->round, *told);
    *told = state->round;
    *highest = state->round > *highest ? state->round : *highest;
}

/* Cards, a target or dots would tell a level. */
static void check_own_hand(Sim *sim, const Tap *tap, const State *state)
{
    uint64_t key = hash_pair((uint64_t)tap->room, (uint64_t)state->round);
    const int64_t *owner = index_get(&sim->ledger.own_hands, key);
    bool has_hand = state->faces.count > 0 || state->dots != 0 || state->solution != NULL;
    REQUIRE(sim, "privacy", !has_hand || tap->player != 0, "an onlooker is shown a pupil's hand");
    REQUIRE(sim, "privacy", owner == NULL || *owner == tap->player || sim->server.behind,
            "a pupil is shown another's hand");
}

static void check_state(Sim *sim, Tap *tap, const State *state)
{
    check_number(sim, tap, state);
    if (state->own_hands)
        check_own_hand(sim, tap, state);
    tap->round = state->round;
    tap->own_hands = state->own_hands;
    tap->open = state->outcome == NULL && state->faces.count > 0;
    tap->puzzle = puzzle_shown(state);
    if (state->solution != NULL && !word_is(state->mode, "sprint"))
        check_may_reveal(sim, tap, state->round, "a solution");
    REQUIRE(sim, "one_winner", !word_is(state->mode, "race") || state->solved <= 1,
            "%" PRId64 " have won a race", state->solved);
}

static void check_entry(Sim *sim, const Tap *tap, const Entry *entry)
{
    if (entry->mine) {
        const AttemptFact *stored = index_get(&sim->ledger.attempts_by_seq,
                                              hash_pair((uint64_t)tap->room, (uint64_t)entry->seq));
        REQUIRE(sim, "seen_early", stored == NULL || stored->player == tap->player,
                "another's attempt %" PRId64 " is sent as the player's own", entry->seq);
        return;
    }
    Result result = result_named(entry->result);
    bool right =
        result == RESULT_CORRECT || result == RESULT_UNSOLVABLE || result == RESULT_NEAREST;
    REQUIRE(sim, "privacy", right || entry->name == NULL, "a wrong attempt bears a name");
    REQUIRE(sim, "privacy", result != RESULT_KEEP_TRYING && result != RESULT_HINT,
            "another's %s is shown", entry->result);
    REQUIRE(sim, "privacy",
            entry->expr == NULL || (result != RESULT_INVALID && result != RESULT_WRONG_CARDS &&
                                    strstr(entry->expr, WHISPER) == NULL),
            "what a pupil typed reaches another");
    if (entry->expr != NULL || entry->value != NULL)
        check_may_reveal(sim, tap, entry->round, "an expression");
}

static void check_board(Sim *sim, const Tap *tap, const Board *board)
{
    for (size_t i = 0; i < board->tables.count; i++)
        if (board->tables.items[i].solution != NULL)
            check_may_reveal(sim, tap, tap->round, "a table's solution");
}

static void note_welcome(Sim *sim, Tap *tap, const Welcome *welcome)
{
    const RoomFact *room = sim_room(sim, welcome->room);
    tap->welcomed = true;
    tap->room = room != NULL ? room->id : 0;
    tap->player = welcome->player;
    strncpy(tap->code, welcome->room, sizeof tap->code - 1);
}

void check_sent(Sim *sim, Wire *wire, const Message *message)
{
    Tap *tap = &wire->tap;
    MessageType type = message->type;
    REQUIRE(sim, "privacy", tap->welcomed || type == MESSAGE_WELCOME || type == MESSAGE_ERROR,
            "a stranger is sent a message");
    REQUIRE(sim, "privacy", tap->host || (type != MESSAGE_CONSOLE && type != MESSAGE_SEATS),
            "the teacher's view goes to another");
    if (!tap->welcomed && !message->id.set)
        check_greeting(sim, tap, message);
    if (message->id.set) {
        Pending request = take_pending(sim, wire, message->id.value);
        if (type == MESSAGE_VERDICT)
            check_verdict(sim, tap, request, &message->verdict);
        else if (type == MESSAGE_OK && request.type == MESSAGE_SOLO_DEAL)
            note_drill(tap, &message->ok);
        else if (request.type == MESSAGE_SOLO_DEAL)
            tap->drill = (Puzzle){0};
    } else if (type == MESSAGE_WELCOME) {
        note_welcome(sim, tap, &message->welcome);
    } else if (type == MESSAGE_STATE) {
        check_state(sim, tap, &message->state);
    } else if (type == MESSAGE_WALL) {
        check_may_reveal(sim, tap, message->wall.round, "the wall");
    } else if (type == MESSAGE_BOARD) {
        check_board(sim, tap, &message->board);
    } else if (type == MESSAGE_HISTORY && !tap->host) {
        for (size_t i = 0; i < message->history.entries.count; i++)
            check_entry(sim, tap, &message->history.entries.items[i]);
    }
}
