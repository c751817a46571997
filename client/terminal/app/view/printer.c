/* Prints what happens in a room, a line at a time. */
#include "client/terminal/app/view/printer.h"

#include <inttypes.h>

#include "client/terminal/app/view/describe.h"
#include "common/text/text.h"

Line printer_safe(Look look, const char *text)
{
    Line clean, ascii;
    text_clean_to_show(text, clean.text, sizeof clean.text);
    if (look.utf8)
        return clean;
    style_to_ascii(clean.text, ascii.text, sizeof ascii.text);
    return ascii;
}

void printer_line(const Printer *printer, Style style, Line line)
{
    Line safe = printer_safe(printer->look, line.text);
    if (safe.text[0])
        printer->write(printer->context, style, safe.text);
}

void printer_deal(const Printer *printer, const State *state)
{
    Language language = printer->language;
    Line line = SAY(language, "term.deal", describe_round(language, state).text,
                    describe_cards(language, state->cards, state->faces).text, state->target);
    if (state->cards.count + state->faces.count == 0)
        line = line_format("%s. %s", describe_round(language, state).text,
                           words_get(language, "term.own_hands"));
    if (describe_dots(state) > 0)
        line_add(&line, " ", SAY(language, "term.dots", state->dots).text);
    if (state->remaining_ms.set)
        line_add(&line, " ",
                 SAY(language, "term.time_left", describe_seconds(state->remaining_ms.value)).text);
    printer_line(printer, STYLE_ACCENT, line);
    printer_line(printer, STYLE_PLAIN, describe_rules(language, state));
}

static Line list_standings(const State *state, const Standing *standings, size_t count)
{
    Line line = {""};
    for (size_t i = 0; i < count; i++) {
        line_add(&line, ", ", standings[i].name);
        line_add(&line, " ", describe_seat_score(state, &standings[i]).text);
        line_add(&line, " ", standings[i].advanced ? "★" : NULL);
    }
    return line;
}

void printer_standings(const Printer *printer, const State *state)
{
    Language language = printer->language;
    if (state->champion)
        printer_line(printer, STYLE_WARM, SAY(language, "term.champion", state->champion));
    bool over = word_is(state->phase, "over");
    if (state->leaders.count > 0)
        printer_line(
            printer, STYLE_BOLD,
            line_format("%s:", words_get(language, over && !state->champion ? "term.standings"
                                                                            : "term.leaders")));
    for (size_t i = 0; i < state->leaders.count; i++) {
        const Standing *leader = &state->leaders.items[i];
        printer_line(printer, STYLE_PLAIN,
                     line_format("  %" PRId64 ". %s %" PRId64, describe_place(state, i),
                                 leader->name, leader->score));
    }
    if (state->tied.count > 0)
        printer_line(printer, STYLE_PLAIN,
                     line_format("  %s", describe_tied(language, state).text));
    for (size_t i = 0; i < state->teams.count; i++) {
        const TeamScore *team = &state->teams.items[i];
        printer_line(printer, STYLE_PLAIN,
                     SAY(language, "term.team_score", team->name,
                         figure_tenths(language, team->mean_tenths).text));
    }
    if (over || state->goal > 0)
        printer_line(printer, STYLE_PLAIN, describe_total(language, state));
}

void printer_attempt(const Printer *printer, const Entry *entry)
{
    Line name = entry->name && !entry->mine
                    ? line_of(entry->name)
                    : SAY(printer->language, entry->mine ? "term.you" : "term.someone");
    printer_line(
        printer, result_named(entry->result) == RESULT_CORRECT ? STYLE_GOOD : STYLE_DIM,
        line_format("  %s: %s", name.text, describe_attempt(printer->language, entry).text));
}

void printer_history(const Printer *printer, const Attempts *attempts, size_t most)
{
    if (attempts->count == 0)
        printer_line(printer, STYLE_PLAIN, SAY(printer->language, "term.no_attempts"));
    for (size_t i = attempts->count > most ? attempts->count - most : 0; i < attempts->count; i++)
        printer_attempt(printer, &attempts->items[i]);
}

static void print_table(const Printer *printer, const State *state, const TableView *table)
{
    Line line = describe_table(printer->language, table);
    line_add(
        &line, ": ",
        describe_task(printer->language, state, table->cards, table->faces, table->target).text);
    line_add(&line, " · ", list_standings(state, table->seated.items, table->seated.count).text);
    if (table->winner)
        line_add(&line, " · ", SAY(printer->language, "term.outcome.winner", table->winner).text);
    printer_line(printer, STYLE_PLAIN, line);
}

void printer_tables(const Printer *printer, const RoomView *room)
{
    const Board *board = &room->board;
    for (size_t i = 0; i < board->tables.count; i++)
        print_table(printer, &room->state, &board->tables.items[i]);
    if (board->bracket.count > 0)
        printer_line(printer, STYLE_BOLD, SAY(printer->language, "term.bracket"));
    for (size_t i = 0; i < board->bracket.count; i++)
        print_table(printer, &room->state, &board->bracket.items[i]);
}

static void print_wall(const Printer *printer, const RoomView *room)
{
    const Wall *wall = &room->wall;
    Language language = printer->language;
    Line cards = describe_task(language, &room->state, wall->cards, wall->faces, wall->target);
    printer_line(
        printer, STYLE_BOLD,
        SAY(language, wall->methods.count ? "term.wall_of" : "term.last_impossible", cards.text));
    for (size_t i = 0; i < wall->methods.count; i++) {
        const Method *method = &wall->methods.items[i];
        Line line = line_format("  %s", line_maths(language, method->expr).text);
        if (method->steps.count > 0) {
            /* How many found it would tell how few had the easiest hand. */
            if (wall->parts == 0)
                line_add(&line, " · ", describe_finders(language, method).text);
            line_add(&line, " · ", describe_steps(language, method).text);
        }
        printer_line(printer, STYLE_PLAIN, line);
    }
    printer_line(printer, STYLE_PLAIN, describe_nearest(language, wall));
    if (wall->more > 0)
        printer_line(printer, STYLE_DIM,
                     line_format("  %s", SAY(language, "term.more_methods", wall->more).text));
}

static void print_phase(const Printer *printer, const RoomView *room)
{
    Language language = printer->language;
    const State *state = &room->state;
    switch (room->phase) {
    case VIEW_LOBBY:
        if (state->cancelled)
            printer_line(printer, STYLE_WARM, SAY(language, "term.cancelled"));
        printer_line(printer, STYLE_PLAIN, SAY(language, "term.lobby"));
        break;
    case VIEW_ROUND:
        printer_deal(printer, state);
        if (state->seated.count > 0)
            printer_line(printer, STYLE_PLAIN,
                         list_standings(state, state->seated.items, state->seated.count));
        break;
    case VIEW_PAUSED:
        printer_line(printer, STYLE_WARM, SAY(language, "term.paused"));
        break;
    case VIEW_REVEAL:
        if (room_view_own_pace(state))
            break;
        printer_line(printer, STYLE_WARM, describe_outcome(language, state));
        if (state->solution)
            printer_line(
                printer, STYLE_PLAIN,
                SAY(language, "term.solution", line_maths(language, state->solution).text));
        printer_standings(printer, state);
        break;
    case VIEW_OVER:
        printer_line(printer, STYLE_WARM, SAY(language, "term.over"));
        printer_standings(printer, state);
        break;
    default:
        printer_line(printer, STYLE_PLAIN, SAY(language, "term.please_wait"));
    }
}

bool printer_room(const Printer *printer, const RoomView *room, Told *told)
{
    const State *state = &room->state;
    Hand hand = room_view_puzzle(state).hand;
    bool is_new = room->phase != told->phase || state->round != told->round ||
                  (room->phase == VIEW_ROUND && !hand_same(&hand, &told->hand));
    if (is_new)
        print_phase(printer, room);
    if (room->wall.round != told->wall_round || room->wall.part > told->wall_part)
        print_wall(printer, room);
    int64_t claimer = state->claim ? state->claim->player : 0;
    if (room->phase == VIEW_ROUND && state->winner && (is_new || !told->winner))
        printer_line(printer, STYLE_WARM, describe_outcome(printer->language, state));
    if (state->claim && claimer != told->claimer)
        printer_line(printer, STYLE_WARM,
                     SAY(printer->language, "term.claim.other", state->claim->name));
    bool replayed = word_is(state->outcome, "replayed");
    if (replayed && !told->replayed && !is_new)
        printer_line(printer, STYLE_WARM, describe_outcome(printer->language, state));
    if (state->waiting && !told->waiting)
        printer_line(printer, STYLE_WARM, SAY(printer->language, "ui.waiting_for_class"));
    int64_t part = room->wall.round == told->wall_round && told->wall_part > room->wall.part
                       ? told->wall_part
                       : room->wall.part;
    *told = (Told){room->phase, state->round,          room->wall.round, part,    claimer,
                   hand,        state->winner != NULL, state->waiting,   replayed};
    return is_new;
}
