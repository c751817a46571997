/* The round as players and screens see it. Until it closes, no solution and no one else's
 * expression leaves this file; and no text that a player typed ever reaches another. */
#include "server/game/views/view.h"

#include <string.h>

#include "common/coach/hint.h"
#include "protocol/avatar.h"
#include "protocol/cards.h"
#include "server/game/people/short_names.h"
#include "server/game/rules/attempt.h"
#include "server/game/rules/deal.h"
#include "server/game/rules/feats.h"
#include "server/game/rules/round.h"
#include "server/game/rules/standings.h"
#include "server/game/views/view_teams.h"

const char *view_name(const Seat *seat)
{
    return seat != NULL && seat->status != SEAT_REMOVED ? seat_public_name(seat) : NULL;
}

const char *view_solution(const Deal *deal)
{
    return !deal_is_secret(deal) && deal->study.listed > 0 ? deal->study.methods[0].text : NULL;
}

Standing *view_seated(const Deal *deal, Arena *arena, size_t *count)
{
    const Room *room = deal->round->room;
    Standing *seated = arena_new(arena, SEATED_SHOWN, sizeof *seated);
    *count = 0;
    for (size_t i = 0; i < deal->seats.count && *count < SEATED_SHOWN; i++) {
        const Seat *seat = deal->seats.items[i];
        int64_t score = room->rules.leaderboard ? seat->entrant.stage_score : 0;
        if (seat->status != SEAT_REMOVED)
            seated[(*count)++] =
                (Standing){.name = seat_public_name(seat), .score = score, .player = seat->id};
    }
    return seated;
}

static OptInt time_left(const Room *room, int64_t limit_ms)
{
    if (!round_is_open(room) || room->round->clock.limit_ms == 0)
        return (OptInt){0};
    return SOME_INT(most_of(0, limit_ms - round_elapsed(room)));
}

static void show_round(const Room *room, State *state)
{
    const Round *round = room->round;
    bool qualifying = room->match.knockout <= KNOCKOUT_QUALIFYING;
    state->round = round->number;
    state->remaining_ms = time_left(room, round->clock.limit_ms);
    state->total_ms = round->clock.limit_ms;
    state->scores_hidden = round->mode->at_tables && !room->rules.leaderboard;
    state->own_hands = round_hides_hands(round);
    state->solved = round->solved;
    state->match = room->match.id;
    state->turn = round->turn;
    state->practice = round->turn == 0;
    state->rounds = qualifying && round->turn <= room->rules.rounds ? room->rules.rounds : 0;
    state->outcome = outcome_name(round->outcome);
    state->stage = knockout_name(room->match.knockout);
    state->sudden_death = round->sudden_death;
    if (room->match.knockout >= KNOCKOUT_SEMIFINAL && !round->sudden_death) {
        state->stage_turn = room->match.stage_turns + (round->outcome == OUTCOME_REPLAYED);
        state->stage_rounds = most_of(room->rules.stage_rounds, state->stage_turn);
    }
    state->waiting =
        room->waits_for_players &&
        (room->settings.auto_next || round->mode->own_pace || round->outcome == OUTCOME_REPLAYED);
    if (room->phase == PHASE_REVEAL && room->move_on_at != GAME_NEVER)
        state->next_ms = SOME_INT(most_of(0, room->move_on_at - room->game->now));
}

static void show_deal(const Deal *deal, State *state, Arena *arena)
{
    state->round = deal->number;
    state->target = deal->study.puzzle.target;

    state->cards = cards_to_wire(&deal->study.puzzle.hand, arena);
    state->faces = cards_faces_to_wire(&deal->study.puzzle.hand, arena);
    state->dots = deal->dots;
    state->winner = view_name(deal->winner);
    state->winner_value = state->winner != NULL ? deal->winner_value : NULL;
    state->solution = view_solution(deal);
    if (deal_is_secret(deal) && !deal->round->mode->own_pace) {
        /* A vote that was carried stays so, whoever comes or goes. */
        state->skip_needed = deal_votes_needed(deal);
        state->skip_votes = deal->outcome == OUTCOME_SKIPPED ? state->skip_needed : deal->votes;
    }
    if (deal->round->mode->at_tables) {
        state->table = deal->table;
        state->seated.items = view_seated(deal, arena, &state->seated.count);
    }
    if (view_name(deal->hold.seat) != NULL) {
        Claim *claim = arena_new(arena, 1, sizeof *claim);
        *claim = (Claim){deal->hold.seat->id, seat_public_name(deal->hold.seat), deal->hold.named,
                         most_of(0, deal->hold.due_ms - deal_elapsed(deal))};
        state->claim = claim;
    }
}

static void show_scores(Room *room, State *state, Standing leaders[LEADERS_SHOWN + TIED_SHOWN])
{
    const Standings *standings = standings_of(room);
    state->total = standings->total;
    state->champion = room->match.champion != NULL ? seat_public_name(room->match.champion) : NULL;
    if (standings->team_count > 0) {
        state->teams.items = standings->teams;
        state->teams.count = (size_t)standings->team_count;
    }
    int count = room->rules.leaderboard ? standings->leader_count : 0;
    for (int i = 0; i < count; i++) {
        const Seat *seat = standings->leaders[i];
        leaders[i] = (Standing){seat_public_name(seat), seat->entrant.score, seat->id,
                                .rank = standings->ranks[i],
                                .avatar = avatar_picture(seat->profile->keepsakes.avatar)};
    }
    state->leaders.items = leaders;
    state->leaders.count = (size_t)least_of(count, LEADERS_SHOWN);
    if (count > LEADERS_SHOWN) {
        state->tied.items = leaders + LEADERS_SHOWN;
        state->tied.count = (size_t)count - LEADERS_SHOWN;
        state->more_tied = standings->more_tied;
    }
}

/* Unless the teacher has set one: what the class would score at its usual pace, solving two hands
 * in three. With no end, the next such stretch. */
static int64_t sprint_goal(const Room *room, const Standings *standings)
{
    enum { ENDLESS_STRETCH = 10 };
    int64_t by_time = room->rules.seconds > 0
                          ? most_of(1, 1000 * (int64_t)room->rules.seconds / SKILL_USUAL_MS)
                          : GAME_NEVER;
    int64_t hands = least_of(by_time, room->rules.rounds > 0 ? room->rules.rounds : GAME_NEVER);
    int64_t each = SKILL_USUAL_POINTS * (hands == GAME_NEVER ? ENDLESS_STRETCH : hands) * 2 / 3;
    int64_t goal = (each * most_of(1, standings->entrants) + 99) / 100 * 100;
    return hands == GAME_NEVER ? (most_of(0, standings->total) / goal + 1) * goal : goal;
}

/* A player who has no hand to work on sees a reveal, as one does between rounds. */
static void show_sprint(Room *room, const Deal *deal, State *state)
{
    const Standings *standings = standings_of(room);
    state->hands_solved = standings->solves;
    state->solved = standings->finished;
    state->rounds = room->rules.rounds;
    state->turn = deal != NULL ? deal->turn : 0;
    state->next_ms.set = false;
    if (state->goal == 0)
        state->goal = sprint_goal(room, standings);
    if (round_is_open(room) && deal != NULL && deal->outcome != OUTCOME_OPEN) {
        state->phase = phase_name(room->phase == PHASE_ROUND ? PHASE_REVEAL : room->phase);
        state->outcome = outcome_name(deal->outcome);
        state->solution = deal->study.methods[0].text;
    }
}

static Packet *encode_state(Room *room, const Deal *deal, Phase phase)
{
    const Settings *rules = room->round != NULL ? &room->rules : &room->settings;
    Arena arena = {0};
    Standing leaders[LEADERS_SHOWN + TIED_SHOWN];
    char operators[OPERATORS_TEXT_SIZE];
    State state = {
        .phase = phase_name(phase),
        .round = room->last_round,
        .target = rules->target,
        .players = room->online,
        .mode = mode_of(rules->mode)->name,
        .rounds = rules->rounds,
        .hints = rules->hints,
        .preview = rules->preview,
        .sums = rules->sums,
        .decoys = rules->decoys,
        .buzzer = rules->buzzer,
        .goal = rules->goal,
        .cancelled = room->cancelled,
        .target_varies = rules->levels || rules->difficulty == DIFFICULTY_ADAPTIVE ||
                         mode_of(rules->mode)->own_pace,
        .quiet = !room->settings.sound,
        .edition = edition_info((Edition)rules->edition)->name,
        .operators = operators_format(topic_rules(settings_topic(rules)).banned, operators),
    };
    if (room->round != NULL) {
        show_round(room, &state);
        show_scores(room, &state, leaders);
        if (deal != NULL)
            show_deal(deal, &state, &arena);
        if (room->round->mode->own_pace)
            show_sprint(room, deal, &state);
    }
    Packet *packet = view_encode_with_teams(room, &(Message){MESSAGE_STATE, .state = state});
    arena_free(&arena);
    return packet;
}

Packet *view_state(Room *room, const Deal *deal)
{
    return encode_state(room, deal, room->phase);
}

/* No client expects a round without cards, so a sprint's first hand is awaited in the lobby. */
Packet *view_state_without_hand(Room *room)
{
    return encode_state(room, NULL, room->phase == PHASE_ROUND ? PHASE_LOBBY : room->phase);
}

/* There is no use in asking for another method where none is left. */
static int64_t bonuses_left(const Seat *seat, const Deal *deal)
{
    if (!seat->room->rules.bonus || !seat->play.solved || !deal_is_secret(deal))
        return 0;
    return most_of(0,
                   least_of(1 + BONUSES_MAX, deal->study.method_count) - seat->play.method_count);
}

/* A pupil is stuck sooner for every miss, and gets the solution only after a fair try at a hint. */
static void show_offers(const Seat *seat, const Deal *deal, You *you)
{
    const Play *play = &seat->play;
    int64_t spent_ms = deal_age(deal) + (int64_t)SKILL_PATIENCE_MS *
                                            (play->misses + play->hints + play->gave_up) / 3;
    if (seat->room->rules.hints && play->hints == 0)
        you->hint_in_ms = SOME_INT(most_of(0, SKILL_PATIENCE_MS - spent_ms));
    you->solution_in_ms = SOME_INT(most_of(0, SKILL_FAIR_TRY_MS - spent_ms));
}

static void show_hints(const Seat *seat, You *you, HintText hints[PLAYER_HINTS_MAX])
{
    for (int i = 0; i < seat->play.hints; i++) {
        const AttemptFact *fact = &seat->play.hints_given[i]->fact;
        hints[i] = (HintText){fact->message != NULL ? fact->message : "",
                              least_of(i + 1, HINT_LEVELS), fact->points, fact->cue};
    }
    you->hints.items = seat->play.hints > 0 ? hints : NULL;
    you->hints.count = (size_t)seat->play.hints;
    you->hint_cost = -attempt_points(seat, AWARD_HINT);
}

bool view_is_watching(const Seat *seat)
{
    const Round *round = seat->room->round;
    return round != NULL && round->mode->at_tables && deal_of(seat) == NULL;
}

Packet *view_you(const Seat *seat)
{
    const Room *room = seat->room;
    const Deal *deal = deal_of(seat);
    char step[EXPR_STEP_SIZE];
    HintText hints[PLAYER_HINTS_MAX];
    You you = {
        .score = seat->entrant.score,
        .solved = seat->play.solved,
        .round = deal != NULL          ? deal->number
                 : room->round != NULL ? room->round->number
                                       : room->last_round,
        .level = skill_level(&seat->profile->skill),
        .hands_solved = seat->entrant.solves,
        .name = seat_public_name(seat),
        .hints_used = seat->play.hints,
        .voted = seat->play.voted,
        .near_value = seat->play.nearest != NULL ? seat->play.nearest->fact.value : NULL,
        .team = seat->entrant.team > 0 ? room->match.teams[seat->entrant.team - 1].name : NULL,
        .watching = view_is_watching(seat),
        .streak = feats_streak(seat),
        .avatar = avatar_picture(seat->profile->keepsakes.avatar),
    };
    if (deal != NULL) {
        you.bonuses_left = bonuses_left(seat, deal);
        show_hints(seat, &you, hints);
        if (room->round->mode->own_pace && deal_is_in_play(deal))
            show_offers(seat, deal, &you);
        if (seat->profile->more_seconds > 0)
            you.remaining_ms = time_left(room, deal_limit_for(deal, seat));
        if (deal->hold.seat == seat && deal->hold.named) {
            expr_print_step(&deal->hold.step, step, sizeof step);
            you.last_step = step;
        }
    }
    return view_encode_with_teams(room, &(Message){MESSAGE_YOU, .you = you});
}

Method view_method(const Puzzle *puzzle, const char *text, int found, Arena *arena)
{
    Expr expr;
    ExprStep steps[EXPR_MAX_NUMBERS - 1];
    size_t count = judge_read(puzzle, text, &expr) ? (size_t)expr_steps(&expr, steps) : 0;
    const char **lines = arena_new(arena, count, sizeof *lines);
    for (size_t i = 0; i < count; i++) {
        char line[EXPR_STEP_SIZE];
        expr_print_step(&steps[i], line, sizeof line);
        lines[i] = arena_copy_text(arena, line);
    }
    return (Method){text, {lines, count}, found};
}

static bool was_found(const Deal *deal, uint64_t key)
{
    for (size_t i = 0; i < deal->finds.count; i++)
        if (deal->finds.items[i].key == key)
            return true;
    return false;
}

static int by_finders(const void *a, const void *b)
{
    const Find *first = a, *second = b;
    int order = order_of(second->players, first->players);
    return order != 0 ? order : strcmp(first->expr, second->expr);
}

Packet *view_wall(const Deal *deal, int part, int parts)
{

    const Study *study = &deal->study;
    Find finds[DEAL_METHODS_MAX + STUDY_METHODS];
    size_t count = 0;
    for (; count < deal->finds.count; count++)
        finds[count] = deal->finds.items[count];
    qsort(finds, count, sizeof *finds, by_finders);
    for (int i = 0; i < study->listed; i++)
        if (!was_found(deal, study->methods[i].key))
            finds[count++] = (Find){.expr = study->methods[i].text};

    Arena arena = {0};
    Method methods[METHODS_SHOWN];
    Wall wall = {deal->number, cards_to_wire(&deal->study.puzzle.hand, &arena),
                 .methods = {methods, 0}};
    for (size_t i = 0; i < count && i < METHODS_SHOWN; i++)
        methods[wall.methods.count++] =
            view_method(&study->puzzle, finds[i].expr, finds[i].players, &arena);
    wall.part = part;
    wall.parts = parts;
    wall.faces = cards_faces_to_wire(&study->puzzle.hand, &arena);
    wall.target = SOME_INT(study->puzzle.target);
    Method nearest;
    if (study->nearest_text[0] != '\0') {
        nearest = view_method(&study->puzzle, study->nearest_text, 0, &arena);
        wall.nearest = &nearest;
    }
    wall.more = most_of((int64_t)count, study->method_count) - (int64_t)wall.methods.count;
    Packet *packet = codec_encode(&(Message){MESSAGE_WALL, .wall = wall});
    arena_free(&arena);
    return packet;
}

bool view_shows(const Attempt *attempt, const Seat *viewer)
{
    switch (attempt->result) {
    case RESULT_TOO_LATE:
    case RESULT_ALREADY_SOLVED:
    case RESULT_HINT:
    case RESULT_CORRECTION:
    case RESULT_STEP_RIGHT:
    case RESULT_STEP_WRONG:
        return false;
    case RESULT_KEEP_TRYING:
        return attempt->seat == viewer;
    default:
        return attempt->seat == viewer || !attempt->round->mode->own_pace;
    }
}

Entry view_entry(const Attempt *attempt)
{
    const AttemptFact *fact = &attempt->fact;
    return (Entry){
        .seq = fact->seq,
        .round = attempt->number,
        .result = fact->result,
        .name = attempt->seat->name,
        .expr = fact->expr != NULL ? fact->expr : fact->typed,
        .value = fact->value,
        .table = attempt->round->mode->at_tables ? fact->table : 0,
    };
}

bool view_names_author(const Attempt *attempt)
{
    return attempt->result == RESULT_CORRECT || attempt->result == RESULT_UNSOLVABLE ||
           attempt->result == RESULT_NEAREST;
}

static Entry entry_for(const Attempt *attempt, const Seat *viewer)
{
    Entry entry = view_entry(attempt);
    entry.name = seat_public_name(attempt->seat);
    entry.mine = attempt->seat == viewer;
    if (entry.mine)
        return entry;
    /* An expression shows its cards, and so its author's level. */
    bool secret = attempt->round->outcome == OUTCOME_OPEN || round_hides_hands(attempt->round);
    entry.expr = secret ? NULL : attempt->fact.expr;
    entry.value = secret ? NULL : entry.value;
    entry.name = view_names_author(attempt) ? view_name(attempt->seat) : NULL;
    return entry;
}

Packet *view_history(AttemptList attempts, const Seat *viewer)
{
    Entry *entries = memory_new(attempts.count, sizeof *entries);
    size_t count = 0;
    for (size_t i = 0; i < attempts.count; i++)
        if (view_shows(attempts.items[i], viewer))
            entries[count++] = entry_for(attempts.items[i], viewer);
    Message message = {MESSAGE_HISTORY, .history = {{entries, count}}};
    Packet *packet = count > 0 ? codec_encode(&message) : NULL;
    free(entries);
    return packet;
}
