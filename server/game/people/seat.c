#include "server/game/people/seat.h"

#include <string.h>

#include "common/text/name.h"
#include "common/text/text.h"
#include "server/game/people/roster.h"
#include "server/game/state/journal.h"

bool secrets_equal(const char *given, const char *known)
{
    size_t given_length = strlen(given), length = strlen(known);
    unsigned difference = given_length != length;
    for (size_t i = 0; i < length; i++)
        difference |= (unsigned char)(known[i] ^ given[i < given_length ? i : given_length]);
    return difference == 0;
}

/* A name on the roster is kept for its pupil. */
static bool name_is_free(const Seat *seat, uint64_t key)
{
    const Pupil *owner = roster_pupil_named(seat->room->roster, key);
    return index_get(&seat->room->seats_by_name, key) == NULL &&
           (owner == NULL || owner == seat->pupil);
}

static void set_name(Seat *seat, const char *name)
{
    seat->name = memory_copy_text(name);
    seat->name_key = roster_name_key(name);
    index_put(&seat->room->seats_by_name, seat->name_key, seat);
}

static void set_unique_name(Seat *seat, const char *wanted)
{
    uint64_t key = roster_name_key(wanted);
    /* The first bearer counts the suffixes, so a thousand of one name take no longer. */
    Seat *first = index_get(&seat->room->seats_by_name, key);
    int suffixes = first != NULL ? first->namesakes : 0;
    char name[NAME_SIZE];
    text_copy(wanted, name, sizeof name);
    while (!name_is_free(seat, key)) {
        name_with_suffix(wanted, 1 + ++suffixes, name);
        key = roster_name_key(name);
    }
    if (first != NULL)
        first->namesakes = suffixes;
    set_name(seat, name);
}

static void forget_token(Seat *seat)
{
    index_remove(&seat->room->game->seats_by_token, hash_text(seat->token));
}

static void set_token(Seat *seat, const char *token)
{
    text_copy(token, seat->token, sizeof seat->token);
    index_put(&seat->room->game->seats_by_token, hash_text(seat->token), seat);
}

static void replace_nonce(Seat *seat, const char *nonce)
{
    Index *index = &seat->room->game->seats_by_nonce;
    if (seat->nonce != NULL && index_get(index, hash_text(seat->nonce)) == seat)
        index_remove(index, hash_text(seat->nonce));
    free(seat->nonce);
    seat->nonce = memory_copy_text(nonce);
    if (nonce != NULL && index_get(index, hash_text(nonce)) == NULL)
        index_put(index, hash_text(nonce), seat);
}

static void draw_token(Seat *seat)
{
    static const char digits[] = "0123456789abcdef";
    uint8_t bytes[TOKEN_BYTES];
    char token[TOKEN_SIZE] = {0};
    rng_bytes(&seat->room->game->rng, bytes, sizeof bytes);
    for (size_t i = 0; i < TOKEN_BYTES; i++) {
        token[2 * i] = digits[bytes[i] >> 4];
        token[2 * i + 1] = digits[bytes[i] & 0xf];
    }
    set_token(seat, token);
}

/* Every room that uses the class shows where its pupils are. */
static void touch_class(const Seat *seat)
{
    const Game *game = seat->room->game;
    for (size_t i = 0; seat->pupil != NULL && i < game->rooms.count; i++)
        if (game->rooms.items[i]->roster == seat->pupil->roster)
            game->rooms.items[i]->stale |= STALE_CONSOLE | STALE_DOOR;
}

static void set_pupil(Seat *seat, Pupil *pupil)
{
    touch_class(seat);
    if (seat->pupil != NULL)
        ARRAY_REMOVE(seat->pupil->seats, seat);
    seat->pupil = pupil;
    seat->profile = pupil != NULL ? &pupil->profile : &seat->own_profile;
    if (pupil != NULL)
        ARRAY_PUSH(pupil->seats, seat);
    touch_class(seat);
}

static Seat *add_seat(Room *room, int64_t id, Pupil *pupil)
{
    Seat *seat = memory_new(1, sizeof *seat);
    seat->id = id;
    seat->room = room;
    seat->own_profile = profile_new();
    set_pupil(seat, pupil);
    ARRAY_PUSH(room->seats, seat);
    return seat;
}

Seat *seat_new(Room *room, const char *name, Pupil *pupil)
{
    Seat *seat = add_seat(room, ++room->game->last_ids.player, pupil);
    set_unique_name(seat, name);
    draw_token(seat);
    seat->joined_at = SOME_INT(room->game->now);
    journal_seat(seat);
    return seat;
}

Seat *seat_restore(Room *room, const SeatFact *fact, Pupil *pupil)
{
    Seat *seat = add_seat(room, fact->id, pupil);
    set_name(seat, fact->name);
    set_token(seat, fact->token);
    replace_nonce(seat, fact->nonce);
    seat->status = seat_status_named(fact->status);
    seat->own_profile =
        profile_restore(fact->rating, fact->more_seconds, fact->skill, fact->keepsakes);
    return seat;
}

void seat_free(Seat *seat)
{
    index_remove(&seat->room->seats_by_name, seat->name_key);
    set_pupil(seat, NULL);
    forget_token(seat);
    replace_nonce(seat, NULL);
    shares_add(&seat->room->shares, seat->peer, -1);
    free(seat->name);
    free(seat);
}

/* A room's seats stand in the order of their ids. */
Seat *seat_with_id(const Room *room, int64_t id)
{
    size_t low = 0, high = room->seats.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        Seat *seat = room->seats.items[middle];
        if (seat->id == id)
            return seat;
        if (seat->id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

Seat *seat_with_token(const Game *game, const char *token)
{
    Seat *seat = index_get(&game->seats_by_token, hash_text(token));
    return seat != NULL && secrets_equal(token, seat->token) ? seat : NULL;
}

Seat *seat_with_nonce(const Game *game, const char *nonce)
{
    Seat *seat = index_get(&game->seats_by_nonce, hash_text(nonce));
    return seat != NULL && secrets_equal(nonce, seat->nonce) ? seat : NULL;
}

void seat_set_nonce(Seat *seat, const char *nonce)
{
    if (seat->nonce == NULL && nonce == NULL)
        return;
    replace_nonce(seat, nonce);
    journal_seat(seat);
}

static void note_change(Seat *seat)
{
    journal_seat(seat);
    seat_touch(seat);
    touch_class(seat);
    seat->name_stale = true;
    seat->room->standings.fresh = false;
    seat->room->stale |= STALE_STATE | STALE_DOOR | STALE_NAMES;
}

static void drop_name(Seat *seat)
{
    index_remove(&seat->room->seats_by_name, seat->name_key);
    free(seat->name);
    seat->namesakes = 0;
}

void seat_rename(Seat *seat, const char *name)
{
    drop_name(seat);
    set_unique_name(seat, name);
    note_change(seat);
}

void profile_absorb(Profile *into, const Profile *from)
{
    into->rating = (int)most_of(0, into->rating + from->rating - RATING_START);
    into->more_seconds = (int)most_of(into->more_seconds, from->more_seconds);
    if (!into->skill.fixed && (from->skill.fixed || from->skill.hands > into->skill.hands))
        into->skill = from->skill;
    Keepsakes *own = &into->keepsakes;
    if (own->avatar == 0)
        own->avatar = from->keepsakes.avatar;
    if (from->keepsakes.most_solved >= own->most_solved)
        *own = (Keepsakes){own->avatar, .most_solved = from->keepsakes.most_solved};
}

void seat_save_profile(Seat *seat)
{
    journal_seat(seat);
    if (seat->pupil == NULL)
        return;
    journal_pupil(seat->room->game, seat->pupil);
    seat_touch_row(seat);
    for (size_t i = 0; i < seat->pupil->seats.count; i++)
        if (seat->pupil->seats.items[i] != seat)
            seat_touch(seat->pupil->seats.items[i]);
}

void seat_give_to(Seat *seat, Pupil *pupil)
{
    if (seat->pupil == NULL)
        profile_absorb(&pupil->profile, &seat->own_profile);
    set_pupil(seat, pupil);
    seat_save_profile(seat);
    /* A seat that the pupil has left gives up the plain name. */
    Seat *former = index_get(&seat->room->seats_by_name, pupil->name_key);
    bool yields = former != NULL && former != seat && former->pupil == pupil &&
                  former->status == SEAT_RELEASED;
    if (yields)
        drop_name(former);
    seat_rename(seat, pupil->name);
    if (yields) {
        set_unique_name(former, pupil->name);
        note_change(former);
    }
}

void seat_set_status(Seat *seat, SeatStatus status)
{
    bool was_removed = seat->status == SEAT_REMOVED;
    seat->status = status;
    /* Retiring a seat leaves its last match as it was. */
    if (seat->entrant.first_round != 0 && status < SEAT_RETIRED &&
        was_removed != (status == SEAT_REMOVED))
        journal_entrant(seat);
    if (status == SEAT_RELEASED) {
        forget_token(seat);
        draw_token(seat);
    }
    if (status == SEAT_RELEASED || status >= SEAT_RETIRED)
        replace_nonce(seat, NULL);
    note_change(seat);
}

void seat_touch_row(Seat *seat)
{
    if (!seat->row_stale)
        ARRAY_PUSH(seat->room->stale_rows, seat);
    seat->row_stale = true;
    seat->room->stale |= STALE_GRID;
}

void seat_touch(Seat *seat)
{
    if (!seat->you_stale)
        ARRAY_PUSH(seat->room->stale_yous, seat);
    seat->you_stale = true;
    seat_touch_row(seat);
}
