/* What only the teacher sees: every attempt as it comes, the grid of players, and the console. */
#include "protocol/cards.h"
#include "server/game/people/gate.h"
#include "server/game/people/roster.h"
#include "server/game/rules/deal.h"
#include "server/game/rules/match.h"
#include "server/game/rules/outage.h"
#include "server/game/views/view.h"
#include "server/game/views/view_teams.h"

enum { STUCK_MISSES = 3, STUCK_HINTS = 2 };

Packet *view_host_history(AttemptList attempts)
{
    Entry *entries = memory_new(attempts.count, sizeof *entries);
    size_t count = 0;
    /* Typed steps would bury the answers. The log has them. */
    for (size_t i = 0; i < attempts.count; i++)
        if (attempts.items[i]->result != RESULT_STEP_RIGHT &&
            attempts.items[i]->result != RESULT_STEP_WRONG)
            entries[count++] = view_entry(attempts.items[i]);
    Packet *packet = codec_encode(&(Message){MESSAGE_HISTORY, .history = {{entries, count}}});
    free(entries);
    return packet;
}

static const char *status_of(const Seat *seat)
{
    const Play *play = &seat->play;
    if (seat->status != SEAT_ACTIVE)
        return seat_status_name(seat->status);
    if (seat->links == NULL)
        return "offline";
    if (seat->room->round == NULL)
        return "waiting";
    if (play->solved)
        return "solved";
    if (deal_of(seat) == NULL)
        return view_is_watching(seat) ? "watching" : "waiting";
    if (!deal_is_in_play(deal_of(seat)))
        return "waiting";
    bool stuck = play->misses >= STUCK_MISSES || play->hints >= STUCK_HINTS || play->gave_up ||
                 play->overdue;
    return stuck ? "stuck" : "working";
}

static bool needs_faces(int edition)
{
    return edition_info((Edition)edition)->rules.typing & (TYPING_FRACTIONS | TYPING_DECIMALS);
}

/* The teacher should know as soon as the edition is chosen, and not only once it is dealt. */
static bool is_outdated(const Seat *seat)
{
    bool lacks_faces = seat->links != NULL;
    for (const Link *link = seat->links; link != NULL; link = link->older)
        lacks_faces &= !link->shows_faces;
    return lacks_faces && needs_faces(seat->room->settings.edition);
}

static SeatRow row_of(const Seat *seat, Arena *arena)
{
    const Room *room = seat->room;
    SeatRow row = {
        .player = seat->id,
        .name = seat->name,
        .score = seat->entrant.score,
        .status = status_of(seat),
        .pupil = seat->pupil != NULL ? seat->pupil->id : 0,
        .level = skill_level(&seat->profile->skill),
        .fixed = seat->profile->skill.fixed,
        .hands_solved = seat->entrant.solves,
        .device = seat->peer != 0 ? 1 + (int64_t)(seat->peer % INT32_MAX) : 0,
        .local = seat->peer != 0 && !seat->remote,
        .joined_ms = seat->joined_at,
        .outdated = is_outdated(seat),
        .misses = seat->play.misses,
        .hints_used = seat->play.hints,
        .more_seconds = seat->profile->more_seconds,
        .table = room->round != NULL && room->round->mode->at_tables ? seat->play.table : 0,
        .team = seat->entrant.team > 0 ? room->match.teams[seat->entrant.team - 1].name : NULL,
    };
    if (room->round != NULL && room->round->mode->at_tables) {
        row.next_table = seat->entrant.table != row.table ? seat->entrant.table : 0;
        row.reached = knockout_name(seat->entrant.reached);
        row.ruling = ruling_name(seat->entrant.ruling);
    }
    const Deal *deal = deal_of(seat);
    if (deal != NULL && round_hides_hands(deal->round)) {
        row.faces = cards_faces_to_wire(&deal->study.puzzle.hand, arena);
        row.target = SOME_INT(deal->study.puzzle.target);
    }
    if (seat->play.last_answer != NULL) {
        Entry last = view_entry(seat->play.last_answer);
        row.last_expr = last.expr;
        row.last_result = last.result;
    }
    return row;
}

Packet *view_seats(Seat *const *seats, size_t count, bool reset)
{
    Arena arena = {0};
    SeatRow *rows = arena_new(&arena, count, sizeof *rows);
    for (size_t i = 0; i < count; i++)
        rows[i] = row_of(seats[i], &arena);
    Message message = {MESSAGE_SEATS, .seats = {reset, {rows, count}}};
    Packet *packet =
        count > 0 ? view_encode_with_teams(seats[0]->room, &message) : codec_encode(&message);
    arena_free(&arena);
    return packet;
}

static void show_lists(const Game *game, Console *console, Arena *arena)
{
    RoomRow *rooms = arena_new(arena, game->rooms.count, sizeof *rooms);
    for (size_t i = 0; i < game->rooms.count; i++)
        rooms[i] = (RoomRow){game->rooms.items[i]->code, game->rooms.items[i]->title};
    console->rooms.items = rooms;
    console->rooms.count = game->rooms.count;

    RosterRow *rosters = arena_new(arena, game->rosters.count, sizeof *rosters);
    for (size_t i = 0; i < game->rosters.count; i++) {
        const Roster *roster = game->rosters.items[i];
        rosters[i] = (RosterRow){roster->id, roster->title, (int64_t)roster_count_listed(roster),
                                 roster->archived, roster->short_names};
    }
    console->rosters.items = rosters;
    console->rosters.count = game->rosters.count;
}

static const Configure *described(const char *stored, Arena *arena)
{
    Settings settings = settings_from_text(stored);
    Configure *all = arena_new(arena, 1, sizeof *all);
    *all = settings_describe(&settings, arena);
    return all;
}

static void show_games(const Room *room, Console *console, Arena *arena)
{
    const Game *game = room->game;
    GameRow *rows = arena_new(arena, game->saved_games.count, sizeof *rows);
    for (size_t i = 0; i < game->saved_games.count; i++) {
        const SavedGame *saved = &game->saved_games.items[i];
        rows[i] = (GameRow){saved->title, described(saved->settings, arena)};
    }
    console->games.items = rows;
    console->games.count = game->saved_games.count;
    if (room->roster != NULL && room->roster->last_game != NULL)
        console->last_game = described(room->roster->last_game, arena);
}

static void show_pupils(const Room *room, Console *console, Arena *arena)
{
    const Roster *roster = room->roster;
    PupilRow *rows = arena_new(arena, roster->pupils.count, sizeof *rows);
    console->roster = roster->id;
    console->pupils.items = rows;
    for (size_t i = 0; i < roster->pupils.count; i++) {
        const Pupil *pupil = roster->pupils.items[i];
        const Seat *seat = roster_seat_in(pupil, room), *held = roster_held_seat(pupil);
        if (pupil->listed)
            rows[console->pupils.count++] =
                (PupilRow){pupil->name,
                           pupil->school_id,
                           pupil->group,
                           pupil->id,
                           seat != NULL ? seat->id : 0,
                           .room = held != seat && held != NULL ? held->room->code : NULL,
                           .level = skill_level(&pupil->profile.skill),
                           .fixed = pupil->profile.skill.fixed};
    }
}

static TextList warnings_of(const Room *room, Language language, Arena *arena)
{
    const Game *game = room->game;
    const Phrase lost = {
        .key = game->outbox.dropped_facts.answers + game->outbox.dropped_facts.others > 0
                   ? "notice.results_lost"
                   : NULL};
    const char *name = gate_strange_name(game);
    const Phrase strange = name != NULL ? PHRASE("notice.strange_name", name) : (Phrase){0};
    const Phrase *phrases[] = {&game->disk_warning,
                               &lost,
                               &game->scrub_warning,
                               &game->damage_warning,
                               &game->refusal_warning,
                               &room->problem,
                               &strange};
    const char **texts = arena_new(arena, COUNT_OF(phrases), sizeof *texts);
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(phrases); i++) {
        char text[WORDS_TEXT_SIZE];
        if (phrases[i]->key != NULL)
            texts[count++] =
                arena_copy_text(arena, words_say(language, phrases[i], text, sizeof text));
    }
    return (TextList){texts, count};
}

Packet *view_console(const Room *room, Language language)
{
    const Game *game = room->game;
    const Network *network = &game->network;
    Arena arena = {0};
    Configure settings = settings_describe(&room->settings, &arena);
    Console console = {
        .settings = &settings,
        .locked = room->locked,
        .levels = LEVEL_MOST,
        .addresses = {(const char *const *)network->addresses.items, network->addresses.count},
        .address = view_address(game),
        .port = network->port,
        .site = game->gate.site,
        .reached = network->reached,
        .disk_failing = game->outbox.failing,
        .warnings = warnings_of(room, language, &arena),
    };
    Outage outage;
    if (match_is_running(room) && outage_offers_replay(room->round)) {
        outage = (Outage){room->round->number, room->round->dropped_at_once};
        console.outage = &outage;
    }
    show_lists(game, &console, &arena);
    show_games(room, &console, &arena);
    if (room->roster != NULL)
        show_pupils(room, &console, &arena);
    Packet *packet = codec_encode(&(Message){MESSAGE_CONSOLE, .console = console});
    arena_free(&arena);
    return packet;
}
