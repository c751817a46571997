#include "server/game/people/gate.h"

#include <string.h>

#include "server/game/people/room.h"
#include "server/game/people/seat.h"

static bool is_secret(const char *given, const char *known)
{
    return given != NULL && known != NULL && secrets_equal(given, known);
}

static bool spend_ticket(Game *game, const char *key)
{
    Gate *gate = &game->gate;
    if (game->now >= gate->ticket_until || !is_secret(key, gate->ticket))
        return false;
    gate->ticket_until = 0;
    return true;
}

static GateAnswer let_in(Game *game, const Link *link)
{
    if (link->name != NULL)
        gate_note_name(game, link->name, true);
    if (link->site != NULL)
        gate_set_site(game, link->site, false);
    return GATE_OPEN;
}

/* Each address has an allowance of wrong keys, and the teacher may share it with a pupil who has
 * spent it. So whatever cannot be guessed at any speed always gets in. Only a weak key from another
 * device has to wait, or guessing would go on unchecked. */
GateAnswer gate_try(Game *game, Link *link, const char *key)
{
    Gate *gate = &game->gate;
    Allowance *guesses = &gate->guesses[link->peer % KEY_GUESSERS], spent = *guesses;
    bool may_guess = allowance_spend(&spent, game->now, KEY_GUESS_BURST, KEY_GUESS_EVERY_MS);
    bool has_ticket = spend_ticket(game, key);
    link->gets_pass = has_ticket || gate->key_is_weak;
    if (has_ticket || is_secret(key, gate->pass) ||
        (is_secret(key, gate->key) && (may_guess || !link->remote || !gate->key_is_weak)))
        return let_in(game, link);
    link->gets_pass = false;
    *guesses = spent;
    return may_guess ? GATE_WRONG_KEY : GATE_TOO_MANY_KEYS;
}

void gate_note_name(Game *game, const char *name, bool by_teacher)
{
    Gate *gate = &game->gate;
    size_t place = 0;
    while (place < gate->names.count && strcmp(gate->names.items[place].name, name) != 0)
        place++;
    if (place == HOST_NAMES_MAX ||
        (place < gate->names.count && (!by_teacher || gate->names.items[place].known)))
        return;
    if (place == gate->names.count)
        ARRAY_PUSH(gate->names, (HostName){memory_copy_text(name), false});
    gate->names.items[place].known = by_teacher;
    room_touch_all(game, STALE_CONSOLE);
}

const char *gate_strange_name(const Game *game)
{
    for (size_t i = 0; i < game->gate.names.count; i++)
        if (!game->gate.names.items[i].known)
            return game->gate.names.items[i].name;
    return NULL;
}

void gate_set_site(Game *game, const char *site, bool sure)
{
    Gate *gate = &game->gate;
    if (gate->site_is_sure || (gate->site != NULL && strcmp(gate->site, site) == 0))
        return;
    free(gate->site);
    gate->site = memory_copy_text(site);
    gate->site_is_sure = sure;
    room_touch_all(game, STALE_PROGRESS | STALE_CONSOLE);
}

void gate_free(Gate *gate)
{
    for (size_t i = 0; i < gate->names.count; i++)
        free(gate->names.items[i].name);
    void *owned[] = {gate->names.items, gate->key, gate->pass, gate->ticket, gate->site};
    for (size_t i = 0; i < COUNT_OF(owned); i++)
        free(owned[i]);
}
