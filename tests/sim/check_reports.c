/* Checks on the real store's reports of one match, while the server is at rest. They must agree
 * with each other, with the witness's tally, with the live room, and with what they said before.
 * Which seats still exist, and whose they are, is taken from the fake store. */
#include <stdio.h>

#include "server/limits.h"
#include "tests/sim/sim.h"

enum { CSV_COLUMNS_MAX = 40, LABEL_SIZE = 200 };

typedef struct {
    Sim *sim;
    const MatchFact *match;
    const MatchReport *report;
    int64_t open_round;
    Arena arena;
} Audit;

#define AGREE(audit, check, what, has, due)                                                     \
    REQUIRE((audit)->sim, check, (has) == (due),                                                \
            "match %" PRId64 ", %s: %s is %" PRId64 ", and %s is %" PRId64, (audit)->match->id, \
            what, #has, (int64_t)(has), #due, (int64_t)(due))

static void add_tally(Tally *sum, const Tally *tally)
{
    sum->faced += tally->faced;
    sum->solved += tally->solved;
    sum->tries += tally->tries;
    sum->hints += tally->hints;
    sum->bonuses += tally->bonuses;
}

static void require_same_tally(Audit *audit, const char *check, const char *what, const Tally *has,
                               const Tally *due)
{
    AGREE(audit, check, what, has->faced, due->faced);
    AGREE(audit, check, what, has->solved, due->solved);
    AGREE(audit, check, what, has->tries, due->tries);
    AGREE(audit, check, what, has->hints, due->hints);
    AGREE(audit, check, what, has->bonuses, due->bonuses);
}

static const char *label_of(Audit *audit, const char *what, const ResultRow *row)
{
    char label[LABEL_SIZE];
    snprintf(label, sizeof label, "%s of player %" PRId64, what, row->player);
    return arena_copy_text(&audit->arena, label);
}

/* The witness. */

static Figures compare_figures(Audit *audit, const char *what, const Tally *has,
                               const int64_t *players, size_t count)
{
    Party party = {audit->match->id, audit->open_round, players, count,
                   has == audit->report->tally};
    Figures seen = witness_figures(&audit->sim->witness, party);
    int64_t faced =
        has->faced < seen.faced_least ? seen.faced_least : earlier_of(has->faced, seen.faced_most);
    Tally due = {faced, seen.solved, seen.tries, seen.hints, .bonuses = seen.bonuses};
    require_same_tally(audit, "tally", what, has, &due);
    return seen;
}

static void compare_part(Audit *audit, const ResultRow *row)
{
    SeenPart seen = witness_part(&audit->sim->witness, audit->match->id, row->player);
    const char *what = label_of(audit, "the standing", row);
    if (seen.in_doubt)
        return;
    if (row->score < seen.score ? seen.open_claims == 0 : !seen.came_near)
        AGREE(audit, "tally", what, row->score, seen.score);
    if (seen.removed.set)
        AGREE(audit, "tally", what, row->removed, seen.removed.value);
}

static int stage_of(const ResultRow *row)
{
    return word_is(row->reached, "champion") ? 3
           : word_is(row->reached, "final")  ? 2
                                             : row->reached != NULL;
}

/* Within a knockout's stage, the order is held only to the live leaders. */
static void check_order(Audit *audit, const ResultRow *above, const ResultRow *row,
                        int64_t more_solves)
{
    bool staged = row->reached != NULL;
    const int64_t leads[] = {row->removed - above->removed, stage_of(above) - stage_of(row), staged,
                             above->score - row->score, -more_solves};
    size_t first = 0;
    while (first + 1 < COUNT_OF(leads) && leads[first] == 0)
        first++;
    REQUIRE(audit->sim, "tally", leads[first] >= 0,
            "match %" PRId64 " lists player %" PRId64 " above %" PRId64, audit->match->id,
            above->player, row->player);
    int64_t place = 1 + (row - audit->report->standings.items);
    bool level = first + 1 == COUNT_OF(leads);
    if (!row->removed && !staged)
        AGREE(audit, "tally", label_of(audit, "the place", row), row->rank,
              level ? above->rank : place);
}

static void compare_with_witness(Audit *audit)
{
    const ResultRow *rows = audit->report->standings.items;
    size_t count = audit->report->standings.count;
    int64_t solves_above = 0;
    for (size_t i = 0; i < count; i++) {
        Figures seen = compare_figures(audit, label_of(audit, "the standing", &rows[i]),
                                       rows[i].tally, &rows[i].player, 1);
        compare_part(audit, &rows[i]);
        if (i > 0)
            check_order(audit, &rows[i - 1], &rows[i], seen.solved + seen.called - solves_above);
        solves_above = seen.solved + seen.called;
    }
    /* Of every seat that there is, so that one that the report leaves out is missed. */
    const FactRows *seats = &audit->sim->store.rows[FACT_SEAT];
    int64_t *players = arena_new(&audit->arena, seats->count, sizeof *players);
    for (size_t i = 0; i < seats->count; i++)
        players[i] = seats->items[i]->seat.id;
    compare_figures(audit, "the headline", audit->report->tally, players, seats->count);
    audit->sim->tally[TALLY_WITNESSED]++;
}

/* The other reports. */

static void compare_headline(Audit *audit)
{
    const MatchReport *report = audit->report;
    Tally players = {0}, dots = {0};
    for (size_t i = 0; i < report->standings.count; i++)
        add_tally(&players, report->standings.items[i].tally);
    for (size_t i = 0; i < report->by_dots.count; i++)
        add_tally(&dots, report->by_dots.items[i].tally);
    players.faced = report->tally->faced; /* no sum: a contest's hand counts once */
    require_same_tally(audit, "reports_agree", "the headline", report->tally, &players);
    require_same_tally(audit, "reports_agree", "the headline by dots", report->tally, &dots);
    AGREE(audit, "reports_agree", "the headline", report->about->players,
          (int64_t)report->standings.count);
    AGREE(audit, "match_class", "the report", report->about->roster, audit->match->roster);
}

/* No text of a lesson needs quotes. */
typedef struct {
    const char *cells[CSV_COLUMNS_MAX];
    size_t count;
} CsvLine;

static CsvLine take_line(char **text)
{
    CsvLine line = {0};
    for (bool more = **text != '\0'; more && line.count < CSV_COLUMNS_MAX;) {
        line.cells[line.count++] = *text;
        char *end = *text + strcspn(*text, ",\r");
        more = *end == ',';
        *text = end + (more ? 1 : strspn(end, "\r\n"));
        *end = '\0';
    }
    return line;
}

static int64_t cell(Audit *audit, const CsvLine *headings, const CsvLine *line, const char *name)
{
    for (size_t i = 0; i < headings->count && i < line->count; i++)
        if (word_is(headings->cells[i], name))
            return strtoll(line->cells[i], NULL, 10);
    sim_fail(audit->sim, "reports_agree", "the CSV lacks a row, or the column %s", name);
}

static void compare_csv(Audit *audit)
{
    Message request = {MESSAGE_EXPORT, .export = {.match = audit->match->id}};
    Bytes file = real_store_ask(audit->sim, request, &audit->arena)->file->bytes;
    char *text = memcpy(arena_new(&audit->arena, file.count + 1, 1), file.items, file.count);
    CsvLine headings = take_line(&text), line;
#define CELL(name) cell(audit, &headings, &line, #name)
    for (size_t i = 0; i < audit->report->standings.count; i++) {
        const ResultRow *row = &audit->report->standings.items[i];
        const char *what = label_of(audit, "the CSV row", row);
        line = take_line(&text);
        Tally tally = {CELL(faced), CELL(solved), CELL(tries), CELL(hints),
                       .bonuses = CELL(bonuses)};
        AGREE(audit, "reports_agree", what, CELL(player), row->player);
        AGREE(audit, "reports_agree", what, CELL(rank), row->rank);
        AGREE(audit, "reports_agree", what, CELL(score), row->score);
        AGREE(audit, "reports_agree", what, CELL(median_ms), row->tally->median_ms.value);
        require_same_tally(audit, "reports_agree", what, &tally, row->tally);
    }
    REQUIRE(audit->sim, "reports_agree", *text == '\0', "the CSV has a row too many");
}

/* A pupil can have had several seats in one match. */
static void compare_pupil(Audit *audit, const ResultRow *row)
{
    Message request = {MESSAGE_PUPIL_REPORT, .pupil_report = {.player = row->player}};
    const PupilReport *report = real_store_ask(audit->sim, request, &audit->arena)->pupil;
    const char *what = label_of(audit, "the pupil's report", row);
    Tally all = {0}, here = {0}, seats = {0};
    int64_t score = 0, seats_score = 0;
    for (size_t i = 0; i < report->matches.count; i++) {
        const PupilMatch *match = &report->matches.items[i];
        add_tally(&all, match->tally);
        if (match->match == audit->match->id) {
            add_tally(&here, match->tally);
            score += match->score;
        }
    }
    for (size_t i = 0; i < audit->report->standings.count; i++) {
        const ResultRow *other = &audit->report->standings.items[i];
        if (other == row || (row->pupil != 0 && other->pupil == row->pupil)) {
            add_tally(&seats, other->tally);
            seats_score += other->score;
        }
    }
    const Fact *seat = fake_store_row(&audit->sim->store, FACT_SEAT, row->player, 0);
    AGREE(audit, "reports_agree", what, row->pupil, seat->seat.pupil);
    AGREE(audit, "reports_agree", what, report->about->pupil, row->pupil);
    AGREE(audit, "reports_agree", what, score, seats_score);
    require_same_tally(audit, "reports_agree", what, &here, &seats);
    require_same_tally(audit, "reports_agree", what, report->tally, &all);
}

/* To the nearest tenth, with the head starts of late arrivals. */
static void check_team(Audit *audit, const TeamScore *team)
{
    int64_t thousandths = 0, players = 0;
    for (size_t i = 0; i < audit->report->standings.count; i++) {
        const ResultRow *row = &audit->report->standings.items[i];
        const Fact *entrant =
            fake_store_row(&audit->sim->store, FACT_ENTRANT, audit->match->id, row->player);
        if (!row->removed && word_is(row->team, team->name)) {
            thousandths += 1000 * row->score + entrant->entrant.head_start;
            players++;
        }
    }
    AGREE(audit, "reports_agree", team->name, team->players, players);
    REQUIRE(audit->sim, "reports_agree",
            llabs(100 * players * team->mean_tenths - thousandths) <= 50 * players,
            "the mean of team %s is not that of its players", team->name);
}

/* The live room. */

/* The next row of the report that the class may be shown, or NULL. */
static const ResultRow *next_leader(const MatchReport *report, size_t *at)
{
    while (*at < report->standings.count) {
        const ResultRow *row = &report->standings.items[(*at)++];
        if (!row->removed && (row->score > 0 || word_is(row->reached, "champion")))
            return row;
    }
    return NULL;
}

static void compare_leaders(Audit *audit, const State *state)
{
    size_t leaders = state->leaders.count, shown = leaders + state->tied.count, at = 0;
    const ResultRow *row = NULL;
    for (size_t i = 0; i < shown + (size_t)state->more_tied; i++) {
        row = next_leader(audit->report, &at);
        REQUIRE(audit->sim, "reports_agree", row != NULL, "the report lacks a leader");
        if (i >= shown)
            continue;
        const Standing *live =
            i < leaders ? &state->leaders.items[i] : &state->tied.items[i - leaders];
        AGREE(audit, "reports_agree", "the leaders", live->player, row->player);
        AGREE(audit, "reports_agree", "the leaders", live->score, row->score);
        AGREE(audit, "reports_agree", "the leaders", live->rank, row->rank);
    }
    const ResultRow *next = row != NULL ? next_leader(audit->report, &at) : NULL;
    REQUIRE(audit->sim, "reports_agree",
            next == NULL || (leaders == LEADERS_SHOWN && next->rank != row->rank),
            "player %" PRId64 " is cut from the leaders", next->player);
}

static void compare_teams(Audit *audit, const State *state)
{
    if (state->teams.count > 0)
        AGREE(audit, "reports_agree", "the teams", state->teams.count, audit->report->teams.count);
    for (size_t i = 0; i < state->teams.count; i++) {
        const TeamScore *live = &state->teams.items[i], *team = &audit->report->teams.items[i];
        REQUIRE(audit->sim, "reports_agree", word_is(live->name, team->name),
                "the report lists team %s in the place of %s", team->name, live->name);
        AGREE(audit, "reports_agree", team->name, live->mean_tenths, team->mean_tenths);
    }
}

static void compare_with_room(Audit *audit)
{
    const RoomFact *room =
        &fake_store_row(&audit->sim->store, FACT_ROOM, audit->match->room, 0)->room;
    if (room->closed || room->match != audit->match->id)
        return;
    State state = check_screen(audit->sim, room->code, &audit->arena);
    audit->open_round = state.outcome == NULL ? state.round : 0;
    compare_leaders(audit, &state);
    compare_teams(audit, &state);
}

/* What was said before. Once a match has ended, only a correction changes a seat's figures. */

static void compare_with_earlier(Audit *audit, const ResultRow *row)
{
    Ledger *ledger = &audit->sim->ledger;
    uint64_t key = hash_pair((uint64_t)audit->match->id, (uint64_t)row->player);
    struct {
        Tally tally;
        int64_t earned;
    } *earlier = index_get(&ledger->reported, key);
    if (earlier == NULL) {
        earlier = arena_new(&ledger->arena, 1, sizeof *earlier);
        earlier->tally = *row->tally;
        earlier->earned = row->score - row->corrected;
        index_put(&ledger->reported, key, earlier);
    }
    const char *what = label_of(audit, "the standing, now and earlier,", row);
    require_same_tally(audit, "own_figures", what, row->tally, &earlier->tally);
    AGREE(audit, "own_figures", what, row->tally->median_ms.value, earlier->tally.median_ms.value);
    AGREE(audit, "own_figures", what, row->score - row->corrected, earlier->earned);
}

void note_ended_matches(Sim *sim)
{
    const FactRows *matches = &sim->store.rows[FACT_MATCH];
    for (size_t i = 0; i < matches->count; i++) {
        const MatchFact *match = &matches->items[i]->match;
        uint64_t key = (uint64_t)match->id;
        if (match->ended_at == 0 || (*ledger_number(&sim->ledger, &sim->ledger.noted, key))++ > 0)
            continue;
        Audit audit = {.sim = sim, .match = match};
        Message request = {MESSAGE_MATCH_REPORT, .match_report = {match->id}};
        const MatchReport *report = real_store_ask(sim, request, &audit.arena)->match;
        for (size_t r = 0; r < report->standings.count; r++)
            compare_with_earlier(&audit, &report->standings.items[r]);
        arena_free(&audit.arena);
    }
}

void check_reports(Sim *sim, const MatchFact *match)
{
    Audit audit = {.sim = sim, .match = match};
    Message request = {MESSAGE_MATCH_REPORT, .match_report = {match->id}};
    const MatchReport *report = audit.report = real_store_ask(sim, request, &audit.arena)->match;
    const ResultRow *rows = report->standings.items;
    size_t count = report->standings.count;
    for (size_t i = 0; i < count; i++) {
        REQUIRE(sim, "store", fake_store_row(&sim->store, FACT_ENTRANT, match->id, rows[i].player),
                "match %" PRId64 " still lists player %" PRId64, match->id, rows[i].player);
        if (match->ended_at != 0)
            compare_with_earlier(&audit, &rows[i]);
    }
    compare_with_room(&audit);
    if (match->id > sim->witness.blind_until)
        compare_with_witness(&audit);
    compare_headline(&audit);
    compare_csv(&audit);
    for (size_t i = 0; i < report->teams.count; i++)
        check_team(&audit, &report->teams.items[i]);
    if (count > 0)
        compare_pupil(&audit, &rows[sim_below(sim, (int64_t)count)]);
    sim->tally[TALLY_REPORTS]++;
    arena_free(&audit.arena);
}

void check_log(Sim *sim)
{
    size_t has = real_store_count_attempts(sim), due = sim->store.rows[FACT_ATTEMPT].count;
    REQUIRE(sim, "store", has == due, "the CSV has %zu attempts, not %zu", has, due);
    size_t rows = real_store_count_rows(sim);
    REQUIRE(sim, "store", rows <= due, "%zu deleted attempts are still stored", rows - due);
}
