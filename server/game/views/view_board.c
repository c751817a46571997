/* The room as anyone on the network may see it: the door, and the projector's board. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "common/text/qr.h"
#include "protocol/cards.h"
#include "server/game/people/roster.h"
#include "server/game/people/short_names.h"
#include "server/game/views/view.h"

enum { BRACKET_TABLES_MAX = 7, URL_SIZE = QR_MAX_BYTES + 1 };

Packet *view_door(const Room *room)
{
    ARRAY(DoorName) names = {0};
    for (size_t i = 0; room->roster != NULL && i < room->roster->pupils.count; i++) {
        const Pupil *pupil = room->roster->pupils.items[i];

        if (pupil->listed)
            ARRAY_PUSH(names,
                       (DoorName){pupil_public_name(pupil), roster_held_seat(pupil) != NULL});
    }
    for (size_t i = 0, shown = 0; i < room->seats.count && shown < NAMES_SHOWN; i++) {
        const Seat *seat = room->seats.items[i];
        bool listed = seat->pupil && seat->pupil->listed && seat->pupil->roster == room->roster;
        /* Only the names on this room's list can be taken in their short form. */
        bool hidden = seat->pupil && seat->pupil->short_name != NULL;
        if (seat->status == SEAT_RELEASED && !listed && !hidden) {
            ARRAY_PUSH(names, (DoorName){seat_public_name(seat), false});
            shown++;
        }
    }
    Door door = {
        room->game->rooms.count > 1, room->title, room->locked, {names.items, names.count}};
    Packet *packet = codec_encode(&(Message){MESSAGE_DOOR, .door = door});
    free(names.items);
    return packet;
}

/* The teacher's choice holds only while the machine has that address. */
const char *view_address(const Game *game)
{
    const Network *network = &game->network;
    for (size_t i = 0; network->chosen != NULL && i < network->addresses.count; i++)
        if (strcmp(network->addresses.items[i], network->chosen) == 0)
            return network->chosen;
    return network->addresses.count > 0 ? network->addresses.items[0] : "localhost";
}

static void show_address(Room *room, Board *board, Arena *arena)
{
    const Game *game = room->game;
    const char *address = view_address(game);
    bool ipv6 = strchr(address, ':') != NULL, many = game->rooms.count > 1;
    char url[URL_SIZE];
    int length = game->gate.site != NULL
                     ? snprintf(url, sizeof url, "%s", game->gate.site)
                     : snprintf(url, sizeof url, "http://%s%s%s:%d", ipv6 ? "[" : "", address,
                                ipv6 ? "]" : "", game->network.port);
    snprintf(url + length, sizeof url - (size_t)length, "/%s%s", many ? "?room=" : "",
             many ? room->code : "");
    board->url = arena_copy_text(arena, url);
    board->room = many ? room->code : NULL;

    /* Encoding takes far longer than the rest of the board, and the URL rarely changes. */
    if (room->qr == NULL || room->qr_of != hash_text(url)) {
        free(room->qr);
        room->qr = memory_new(1, sizeof *room->qr);
        room->qr_of = hash_text(url);
        qr_encode(url, room->qr);
    }
    size_t size = (size_t)room->qr->size;
    const char **rows = arena_new(arena, size, sizeof *rows);
    for (size_t row = 0; row < size; row++) {
        char *modules = arena_new(arena, size + 1, 1);
        for (size_t column = 0; column < size; column++)
            modules[column] = room->qr->dark[row][column] ? '1' : '0';
        rows[row] = modules;
    }
    board->qr = (TextList){rows, size};
}

static void show_names(const Room *room, Board *board, Arena *arena)
{
    const char **names = arena_new(arena, NAMES_SHOWN, sizeof *names);
    board->names.items = names;
    for (size_t i = 0; i < room->seats.count && board->names.count < NAMES_SHOWN; i++)
        if (room->seats.items[i]->links != NULL)
            names[board->names.count++] = seat_public_name(room->seats.items[i]);
}

/* It stands beside the winner's name, so it must be theirs. */
static const char *answer_at(const Deal *deal)
{
    const Attempt *answer = deal->winner != NULL ? deal->winner->play.last_answer : NULL;
    bool own = answer != NULL && answer->result == RESULT_CORRECT;
    return own && view_solution(deal) != NULL ? answer->fact.expr : view_solution(deal);
}

static void show_tables(const Room *room, Board *board, Arena *arena)
{
    size_t count = (size_t)least_of((int64_t)room->round->deals.count, TABLES_SHOWN);
    TableView *views = arena_new(arena, count, sizeof *views);
    for (size_t i = 0; i < count; i++) {
        const Deal *deal = &room->round->deals.items[i];
        TableView view = {
            .table = deal->table,
            .cards = cards_to_wire(&deal->study.puzzle.hand, arena),
            .faces = cards_faces_to_wire(&deal->study.puzzle.hand, arena),
            .target = SOME_INT(deal->study.puzzle.target),
            .dots = deal->dots,
            .winner = view_name(deal->winner),
            .claimer = view_name(deal->hold.seat),
            .solution = answer_at(deal),
        };
        view.seated.items = view_seated(deal, arena, &view.seated.count);
        if (view.seated.count > 0)
            views[board->tables.count++] = view;
    }
    board->tables.items = views;
}

static TableView bracket_table(const Room *room, Knockout stage, int table, Arena *arena)
{
    Standing *seated = arena_new(arena, SEATED_SHOWN, sizeof *seated);
    TableView view = {.table = table, .seated = {seated, 0}, .stage = knockout_name(stage)};
    bool final = stage == KNOCKOUT_FINAL;
    for (size_t i = 0; i < room->seats.count && view.seated.count < SEATED_SHOWN; i++) {
        const Seat *seat = room->seats.items[i];
        const Entrant *entrant = &seat->entrant;
        if ((final ? entrant->reached != KNOCKOUT_FINAL : entrant->semifinal_table != table) ||
            view_name(seat) == NULL)
            continue;
        int64_t score = final ? entrant->stage_score : entrant->semifinal_score;
        bool advanced = final ? seat == room->match.champion : entrant->reached == KNOCKOUT_FINAL;
        seated[view.seated.count++] =
            (Standing){seat_public_name(seat), room->rules.leaderboard ? score : 0, seat->id,
                       .advanced = advanced};
    }
    return view;
}

static void show_bracket(const Room *room, Board *board, Arena *arena)
{
    TableView *views = arena_new(arena, BRACKET_TABLES_MAX, sizeof *views);
    for (int i = 1; i <= BRACKET_TABLES_MAX; i++) {
        TableView view = i < BRACKET_TABLES_MAX ? bracket_table(room, KNOCKOUT_SEMIFINAL, i, arena)
                                                : bracket_table(room, KNOCKOUT_FINAL, 1, arena);
        if (view.seated.count > 0)
            views[board->bracket.count++] = view;
    }
    board->bracket.items = views;
}

Packet *view_board(Room *room)
{
    Arena arena = {0};
    Board board = {.title = room->title};
    show_address(room, &board, &arena);
    show_names(room, &board, &arena);
    if (room->round != NULL && room->round->mode->at_tables)
        show_tables(room, &board, &arena);
    if (room->match.knockout >= KNOCKOUT_SEMIFINAL)
        show_bracket(room, &board, &arena);
    Packet *packet = codec_encode(&(Message){MESSAGE_BOARD, .board = board});
    arena_free(&arena);
    return packet;
}
