#include "server/game/people/room.h"

#include <stdio.h>
#include <string.h>

#include "common/text/text.h"
#include "server/game/people/roster.h"
#include "server/game/people/seat.h"
#include "server/game/people/short_names.h"
#include "server/game/state/journal.h"

static Room *add_room(Game *game, int64_t id, const char *code, const char *title)
{
    Room *room = memory_new(1, sizeof *room);
    room->game = game;
    room->id = id;
    text_copy(code, room->code, sizeof room->code);
    room->title = memory_copy_text(title);
    room->move_on_at = room->settle_at = GAME_NEVER;
    ARRAY_PUSH(game->rooms, room);
    return room;
}

Room *room_open(Game *game, const char *title)
{
    /* No vowels, so no words; and nothing that is misread from the back of a room. */
    static const char letters[] = "BCDFGHJKMNPRSTVWXZ";
    char code[ROOM_CODE_SIZE] = {0};
    do {
        for (size_t i = 0; i + 1 < sizeof code; i++)
            code[i] = letters[rng_below(&game->rng, sizeof letters - 1)];
    } while (room_with_code(game, code) != NULL);
    Room *room = add_room(game, ++game->last_ids.room, code, title);
    room->settings = game->new_settings;
    journal_room(room, false);
    return room;
}

Room *room_restore(Game *game, const RoomFact *fact)
{
    Room *room = add_room(game, fact->id, fact->code, fact->title);
    room->settings = settings_from_text(fact->settings);
    room->locked = fact->locked;
    room->last_round = fact->last_round;
    room->last_seq = fact->last_seq;
    return room;
}

static bool is_code(const char *typed, const char *code)
{
    for (; *code != '\0'; typed++, code++)
        if (*typed != *code && *typed != *code - 'A' + 'a')
            return false;
    return *typed == '\0';
}

Room *room_with_code(const Game *game, const char *code)
{
    for (size_t i = 0; i < game->rooms.count; i++)
        if (code == NULL || *code == '\0' || is_code(code, game->rooms.items[i]->code))
            return game->rooms.items[i];
    return NULL;
}

void room_touch_all(Game *game, unsigned stale)
{
    for (size_t i = 0; i < game->rooms.count; i++)
        game->rooms.items[i]->stale |= stale;
}

void room_warn_of_refusal(Game *game, Phrase warning)
{
    if (game->refusal_warning.key == warning.key)
        return;
    game->refusal_warning = warning;
    room_touch_all(game, STALE_CONSOLE);
    room_notice(game, NULL, warning);
}

void room_notice(Game *game, const Room *room, Phrase phrase)
{
    char line[ROOM_CODE_SIZE + 2 + WORDS_TEXT_SIZE];
    size_t used = 0;
    if (room != NULL && game->rooms.count > 1)
        used = (size_t)snprintf(line, sizeof line, "[%s] ", room->code);
    words_say(game->language, &phrase, line + used, sizeof line - used);
    outbox_notice(&game->outbox, line);
}

void room_note_roster(Game *game, Roster *roster)
{
    short_names_assign(roster);
    room_touch_all(game, STALE_CONSOLE | STALE_DOOR);
    for (size_t i = 0; i < game->rooms.count; i++)
        if (game->rooms.items[i]->roster == roster)
            room_use_roster(game->rooms.items[i], roster);
}

void room_use_roster(Room *room, Roster *roster)
{
    room->roster = roster;
    room->stale |= STALE_CONSOLE | STALE_DOOR;
    journal_room(room, false);
    /* Exact names first, so that a near one takes nobody's place. */
    for (int loosely = 0; roster != NULL && loosely <= 1; loosely++) {
        for (size_t i = 0; i < room->seats.count; i++) {
            Seat *seat = room->seats.items[i];
            if (seat->pupil != NULL)
                continue;
            Pupil *pupil = loosely ? roster_pupil_meant(roster, seat->name)
                                   : roster_pupil_named(roster, seat->name_key);
            if (pupil != NULL && roster_held_seat(pupil) == NULL)
                seat_give_to(seat, pupil);
        }
    }
}
