#include "server/game/flow/scrubs.h"

#include "server/game/people/room.h"

static bool is_at_rest(const Game *game)
{
    for (size_t i = 0; i < game->rooms.count; i++) {
        const Room *room = game->rooms.items[i];
        if (room->online > 0 && (room->phase == PHASE_ROUND || room->phase == PHASE_REVEAL))
            return false;
    }
    return true;
}

static void start(Game *game)
{
    Scrubs *scrubs = &game->scrubs;
    scrubs->out++;
    scrubs->due = GAME_NEVER;
    scrubs->put_off = false;
    outbox_scrub(&game->outbox, is_at_rest(game));
}

void scrubs_note_saved(Game *game, const Batch *batch)
{
    for (size_t i = 0; i < batch->facts.count; i++) {
        if (batch->facts.items[i].kind == FACT_ERASE) {
            start(game);
            return;
        }
    }
}

void scrubs_note_done(Game *game, const char *cause, bool put_off)
{
    Scrubs *scrubs = &game->scrubs;
    scrubs->out--;
    scrubs->put_off = put_off;
    scrubs->wait_ms =
        cause == NULL ? 0
                      : least_of(most_of(2 * scrubs->wait_ms, SCRUB_RETRY_MS), SCRUB_RETRY_MAX_MS);
    scrubs->due = cause == NULL ? GAME_NEVER : game->now + scrubs->wait_ms;

    Phrase warning = cause != NULL ? PHRASE("notice.scrub_failing", cause) : (Phrase){0};
    if (cause != NULL && game->scrub_warning.key == NULL)
        room_notice(game, NULL, warning);
    if (warning.key != game->scrub_warning.key)
        room_touch_all(game, STALE_CONSOLE);
    game->scrub_warning = warning;
}

/* What waits to be saved goes first: it may be the end of a match, which the class is waiting for.
 */
int64_t scrubs_review(Game *game)
{
    const Scrubs *scrubs = &game->scrubs;
    if (scrubs->out > 0 || game->outbox.saving || outbox_has_unsaved(&game->outbox))
        return GAME_NEVER;
    if (game->now >= scrubs->due || (scrubs->put_off && is_at_rest(game)))
        start(game);
    return scrubs->due;
}
