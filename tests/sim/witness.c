#include "tests/sim/witness.h"

#include "common/coach/study.h"
#include "common/text/line.h"
#include "protocol/cards.h"
#include "server/limits.h"

/* One table's hand in one round. */
typedef struct {
    bool practice, solvable, contest, at_tables, sprint;
    bool taken, voted_away;
} SeenHand;

/* What a seat did with it. */
typedef struct SeenPlay {
    int64_t match, round, player, points;
    SeenHand *hand;
    bool watching, had, tried, claimed, solved, called, skipped;
    bool is_last_seen; /* in a sprint: its link went before it could be shown the next hand */
    int tries, hints, bonuses;
    uint64_t hints_seen[PLAYER_HINTS_MAX];
} SeenPlay;

/* As of its last `state`. */
typedef struct {
    int64_t player, match, round;
    SeenPlay *play;
    SeenPart *waiting; /* while it is shown no cards */
} SeenLink;

typedef struct {
    MessageType type;
    int64_t round, player, points;
    uint64_t digest;
} SeenRequest;

static uint64_t key_of(int64_t a, int64_t b, int64_t c)
{
    return hash_pair(hash_pair((uint64_t)a, (uint64_t)b), (uint64_t)c);
}

/* All zeros at first. */
static void *entry(Witness *witness, Index *index, uint64_t key, size_t size)
{
    void *found = index_get(index, key);
    if (found == NULL) {
        found = arena_new(&witness->arena, 1, size);
        index_put(index, key, found);
    }
    return found;
}

static SeenPart *part_of(Witness *witness, int64_t match, int64_t player)
{
    return entry(witness, &witness->parts, key_of(match, player, 0), sizeof(SeenPart));
}

static int *unanswered_about(Witness *witness, int64_t player)
{
    return entry(witness, &witness->unanswered, (uint64_t)player, sizeof(int));
}

void witness_request(Witness *witness, LinkId link, const Message *message)
{
    SeenRequest request = {.type = message->type};
    switch (message->type) {
    case MESSAGE_SUBMIT:
        request.round = message->submit.round;
        request.digest = hash_text(message->submit.expr);
        break;
    case MESSAGE_GIVE_UP:
    case MESSAGE_HINT:
    case MESSAGE_SKIP:
    case MESSAGE_STEP:
    case MESSAGE_CLAIM:
    case MESSAGE_LAST_STEP:
        request.round = message->give_up.round; /* each has it first */
        break;
    case MESSAGE_CORRECT:
        request.player = message->correct.player;
        request.points = message->correct.points;
        break;
    case MESSAGE_REMOVE:
    case MESSAGE_READMIT:
    case MESSAGE_RELEASE:
        request.player = message->remove.player;
        break;
    default:
        return;
    }
    uint64_t key = hash_pair(link, message->id.value);
    *(SeenRequest *)entry(witness, &witness->requests, key, sizeof request) = request;
    if (request.player != 0)
        ++*unanswered_about(witness, request.player);
}

Puzzle puzzle_shown(const State *state)
{
    Topic topic = {0};
    Hand hand = {0};
    Phrase why;
    topic_parse(state->edition, state->operators, NULL, &topic, &why);
    cards_read(state->cards, state->faces, &hand, NULL);
    return puzzle_of_topic(topic, &hand, state->target);
}

static SeenHand *hand_shown(Witness *witness, const State *state)
{
    uint64_t key = key_of(state->match, state->round, state->table);
    SeenHand *hand = index_get(&witness->hands, key);
    if (hand != NULL)
        return hand;
    Puzzle puzzle = puzzle_shown(state);
    hand = entry(witness, &witness->hands, key, sizeof *hand);
    *hand = (SeenHand){.practice = state->practice,
                       .solvable = !state->decoys || study_is_solvable(&puzzle),
                       .contest = word_is(state->mode, "race") || word_is(state->mode, "tables"),
                       .at_tables = state->table != 0,
                       .sprint = word_is(state->mode, "sprint")};
    return hand;
}

static void see_state(Witness *witness, SeenLink *link, const State *state)
{
    /* A sprint's next hand can be dealt and ended within one turn of the loop. */
    bool is_fleeting =
        word_is(state->mode, "sprint") && state->outcome != NULL && link->round != state->round;
    link->match = state->match;
    link->round = state->round;
    if (link->play != NULL)
        link->play->is_last_seen = false;
    link->play = NULL;
    if (link->waiting != NULL)
        link->waiting->awaited_first_hand = false;
    link->waiting = NULL;
    if (link->player == 0 || state->match == 0 || (state->outcome != NULL && !is_fleeting))
        return;
    if (state->own_hands && state->faces.count == 0) {
        link->waiting = part_of(witness, state->match, link->player);
        link->waiting->awaited_first_hand = word_is(state->mode, "sprint");
        return;
    }
    uint64_t key = key_of(state->match, state->round, link->player);
    SeenPlay *play = link->play = entry(witness, &witness->plays, key, sizeof *play);
    if (play->hand == NULL) {
        *play = (SeenPlay){.match = state->match, .round = state->round, .player = link->player};
        ARRAY_PUSH(witness->seen, play);
        part_of(witness, state->match, link->player)->removed = SOME_BOOL(false);
    }
    play->hand = hand_shown(witness, state);
    bool carried = state->skip_needed > 0 && state->skip_votes >= state->skip_needed;
    play->had |= !carried && !is_fleeting;
    play->hand->voted_away |= carried;
}

static void see_verdict(SeenPlay *play, SeenPart *part, bool buzzer, const Verdict *verdict)
{
    Result result = result_named(verdict->result);
    bool wrong = result == RESULT_WRONG_CARDS || result == RESULT_DIV_ZERO ||
                 result == RESULT_WRONG_VALUE || result == RESULT_WRONG_RULE ||
                 result == RESULT_NEAR;
    bool right = result == RESULT_CORRECT && !verdict->bonus;
    play->tried = true;
    play->tries += (wrong || right) && play->hand->solvable;
    play->bonuses += verdict->bonus;
    play->solved |= right;
    play->is_last_seen |= right && play->hand->sprint;
    play->called |= result == RESULT_UNSOLVABLE;
    play->hand->taken |= right && play->hand->contest;
    play->points += verdict->points;
    part->came_near |= result == RESULT_NEAR && play->hand->contest;
    part->open_claims -= buzzer && result != RESULT_INVALID;
}

/* The same hint twice is one hint, and to be told that the work is finished is none. */
static void see_hint(SeenPlay *play, const HintText *hint)
{
    uint64_t digest = hash_text(hint->message);
    bool is_new = hint->cue != NULL || !play->hand->solvable;
    for (int i = 0; i < play->hints; i++)
        is_new &= play->hints_seen[i] != digest;
    play->tried = true;
    if (is_new && play->hints < PLAYER_HINTS_MAX)
        play->hints_seen[play->hints++] = digest;
    play->points += hint->points;
}

static bool is_resend(Witness *witness, const SeenPlay *play, const SeenRequest *request,
                      uint64_t id)
{
    uint64_t key = hash_pair(key_of(play->player, play->round, (int64_t)id), request->digest);
    int *times = entry(witness, &witness->verdicts, key, sizeof *times);
    return (*times)++ > 0;
}

static void see_players_reply(Witness *witness, SeenPlay *play, const SeenRequest *request,
                              const Message *reply)
{
    SeenPart *part = part_of(witness, play->match, play->player);
    const Verdict *verdict = &reply->verdict;
    if (reply->type == MESSAGE_OK && reply->ok.hint != NULL) {
        see_hint(play, reply->ok.hint);
    } else if (reply->type == MESSAGE_OK && reply->ok.solution != NULL) {
        play->skipped = play->is_last_seen = true;
    } else if (reply->type == MESSAGE_OK && request->type == MESSAGE_CLAIM) {
        play->claimed = true;
        part->open_claims++;
    } else if (reply->type != MESSAGE_VERDICT || word_is(verdict->result, "too_late")) {
        return;
    } else if (request->type == MESSAGE_STEP) {
        play->tried = true;
    } else if (request->type == MESSAGE_LAST_STEP) {
        if (word_is(verdict->result, "claim_failed"))
            see_verdict(play, part, true, verdict);
    } else if (!is_resend(witness, play, request, reply->id.value)) {
        see_verdict(play, part, play->claimed && request->type == MESSAGE_SUBMIT, verdict);
    }
}

static void see_teachers_reply(Witness *witness, const SeenLink *link, const SeenRequest *request,
                               const Message *reply)
{
    SeenPart *part = part_of(witness, link->match, request->player);
    --*unanswered_about(witness, request->player);
    if (reply->type == MESSAGE_OK && request->type == MESSAGE_CORRECT)
        part->score += request->points;
    else if (reply->type == MESSAGE_OK)
        part->removed = SOME_BOOL(request->type == MESSAGE_REMOVE);
}

void witness_sent(Witness *witness, LinkId link, const Message *message)
{
    SeenLink *seen = entry(witness, &witness->links, link, sizeof *seen);
    const SeenRequest *request =
        message->id.set ? index_get(&witness->requests, hash_pair(link, message->id.value)) : NULL;
    if (message->type == MESSAGE_WELCOME)
        seen->player = message->welcome.player;
    else if (message->type == MESSAGE_STATE)
        see_state(witness, seen, &message->state);
    else if (message->type == MESSAGE_YOU && seen->play != NULL)
        seen->play->watching = message->you.watching;
    else if (request != NULL && request->player != 0)
        see_teachers_reply(witness, seen, request, message);
    else if (request != NULL && seen->play != NULL && seen->play->round == request->round)
        see_players_reply(witness, seen->play, request, message);
}

void witness_void(Witness *witness, int64_t match, int64_t round)
{
    entry(witness, &witness->voided, key_of(match, round, 0), 1);
}

static bool is_void(const Witness *witness, const SeenPlay *play)
{
    return index_get(&witness->voided, key_of(play->match, play->round, 0)) != NULL;
}

SeenPart witness_part(const Witness *witness, int64_t match, int64_t player)
{
    const SeenPart *known = index_get(&witness->parts, key_of(match, player, 0));
    const int *unanswered = index_get(&witness->unanswered, (uint64_t)player);
    SeenPart part = known != NULL ? *known : (SeenPart){0};
    part.in_doubt = unanswered != NULL && *unanswered > 0;
    for (size_t i = 0; i < witness->seen.count; i++) {
        const SeenPlay *play = witness->seen.items[i];
        if (play->match == match && play->player == player && !is_void(witness, play))
            part.score += play->points;
    }
    return part;
}

/* The rule of docs/reports.md. What the messages leave open is taken to be as `doubts` says. */
static bool faces(Party party, const SeenPlay *play, bool doubts)
{
    const SeenHand *hand = play->hand;
    if (!hand->solvable || (hand->taken && !play->solved))
        return false;
    if (play->tried || (play->claimed && doubts))
        return true;
    bool had = (play->had || doubts) && !play->watching;
    bool is_over = hand->sprint ? party.open_round == 0 || play->skipped || doubts
                                : play->round != party.open_round || (hand->voted_away && doubts);
    return had && is_over && (party.is_class || !hand->at_tables);
}

/* False if the hand is a contest's, and `counted` has it already. */
static bool counts_anew(Index *counted, SeenHand *hand)
{
    if (!hand->contest)
        return true;
    bool anew = index_get(counted, (uintptr_t)hand) == NULL;
    index_put(counted, (uintptr_t)hand, hand);
    return anew;
}

static bool is_in(Party party, const SeenPlay *play)
{
    for (size_t i = 0; play->match == party.match && i < party.count; i++)
        if (party.players[i] == play->player)
            return true;
    return false;
}

Figures witness_figures(const Witness *witness, Party party)
{
    Figures figures = {0};
    Index surely = {0}, perhaps = {0};
    for (size_t i = 0; i < witness->seen.count; i++) {
        const SeenPlay *play = witness->seen.items[i];
        if (!is_in(party, play) || play->hand->practice || is_void(witness, play))
            continue;
        figures.faced_least += faces(party, play, false) && counts_anew(&surely, play->hand);
        figures.faced_most += faces(party, play, true) && counts_anew(&perhaps, play->hand);
        figures.faced_most += play->is_last_seen;
        figures.solved += play->solved;
        figures.tries += play->tries;
        figures.hints += play->hints;
        figures.bonuses += play->bonuses;
        figures.called += play->called;
    }
    for (size_t i = 0; i < party.count; i++)
        figures.faced_most +=
            witness_part(witness, party.match, party.players[i]).awaited_first_hand;
    index_free(&surely);
    index_free(&perhaps);
    return figures;
}

void witness_free(Witness *witness)
{
    Index *indexes[] = {&witness->links,      &witness->requests, &witness->verdicts,
                        &witness->parts,      &witness->plays,    &witness->hands,
                        &witness->unanswered, &witness->voided};
    for (size_t i = 0; i < COUNT_OF(indexes); i++)
        index_free(indexes[i]);
    free(witness->seen.items);
    arena_free(&witness->arena);
    *witness = (Witness){0};
}
