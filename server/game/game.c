/* Hands each event to the part of the game that it concerns. */
#include "server/game/game.h"

#include "common/text/text.h"
#include "protocol/limits.h"
#include "server/game/flow/dealer.h"
#include "server/game/flow/pace.h"
#include "server/game/flow/presence.h"
#include "server/game/flow/restore.h"
#include "server/game/flow/scrubs.h"
#include "server/game/people/gate.h"
#include "server/game/people/link.h"
#include "server/game/people/room.h"
#include "server/game/people/roster.h"
#include "server/game/people/saved_games.h"
#include "server/game/requests/commands.h"
#include "server/game/requests/deck.h"
#include "server/game/requests/request.h"
#include "server/game/rules/match.h"
#include "server/game/rules/sprint.h"
#include "server/game/state/job.h"
#include "server/game/state/journal.h"
#include "server/game/views/publish.h"

Game *game_new(const GameOptions *options)
{
    Game *game = memory_new(1, sizeof *game);
    rng_seed(&game->rng, options->seed);
    game->gate.key = memory_copy_text(options->host_key);
    game->gate.key_is_weak = options->key_is_weak;
    game->gate.pass = memory_copy_text(options->pass);
    game->gate.ticket = memory_copy_text(options->ticket);
    game->language = options->language;
    game->auto_start = options->auto_start;
    game->max_players = options->max_players > 0 ? options->max_players : ROOM_PLAYERS_DEFAULT;
    game->max_links = options->max_links;
    game->overrides = options->settings;
    game->deadline = GAME_NEVER;
    return game;
}

void game_restore(Game *game, const Fact *fact)
{
    restore_fact(game, fact);
}

/* The loop has not started yet, so the jobs can run here. */
static bool can_deal(Room *room, Phrase *why)
{
    const Settings *settings = &room->settings;
    Job *own = job_for_own_hands(room->game, settings), *deal = dealer_job(room, true, NULL);
    Code code;
    job_run(own);
    job_run(deal);
    bool fit = own->impossible == NULL || settings->decoys;
    if (!fit)
        *why = dealer_impossible(own->impossible);
    fit = fit && dealer_accepts(settings, deal, &code, why);
    job_free(own);
    job_free(deal);
    return fit;
}

bool game_open(Game *game, int64_t now, int64_t date, Phrase *why)
{
    const Configure *settings = &game->overrides;
    game->now = now;
    game->date = date;
    game->gate.ticket_until = now + TICKET_MS;
    game->scrubs.due = now; /* to hear whether one is left from an earlier run */
    game->new_settings = settings_default();
    restore_finish(game);
    if (!settings_apply(&game->new_settings, settings, why))
        return false;
    Room *room = game->rooms.count > 0 ? game->rooms.items[0] : room_open(game, NULL);
    if (!settings_apply(&room->settings, settings, why))
        return false;
    journal_room(room, false);
    if (room->phase == PHASE_PAUSED)
        room_notice(game, room, PHRASE("notice.restored"));
    /* Stored settings must never keep the server from starting: the console can mend those. */
    bool given = settings->target.set || settings->hand_size.set || settings->card_min.set ||
                 settings->card_max.set || settings->hands != NULL || settings->edition != NULL ||
                 settings->operators != NULL || settings->times_tables != NULL;
    return !given || can_deal(room, why);
}

static void note_disk(Game *game, const char *cause)
{
    bool was_failing = game->disk_warning.key != NULL;
    char clean[PHRASE_ARG_SIZE];
    text_clean(cause != NULL ? cause : "", clean, sizeof clean);
    game->disk_warning = game->outbox.failing ? PHRASE("notice.disk_failing", clean) : (Phrase){0};
    if (was_failing != game->outbox.failing)
        room_notice(game, NULL, was_failing ? PHRASE("notice.disk_back") : game->disk_warning);
    if (was_failing != game->outbox.failing || game->outbox.dropped_facts.others > 0)
        room_touch_all(game, STALE_CONSOLE);
}

static void note_damage(Game *game)
{
    game->damage_warning = PHRASE("notice.damaged");
    room_notice(game, NULL, game->damage_warning);
    room_touch_all(game, STALE_CONSOLE);
}

static void expire(Game *game)
{
    if (outbox_notice_hang(&game->outbox, game->now))
        note_disk(game, words_get(game->language, "notice.disk_hangs"));
    for (size_t i = 0; i < game->rooms.count; i++)
        pace_expire(game->rooms.items[i]);
}

static void take_job(Game *game, Job *job)
{
    job_finish(game, job);
    if (job->asker != NULL) {
        commands_resume(job);
        return;
    }
    if (job->kind == JOB_DECK) {
        deck_finish(game);
        return;
    }
    for (size_t i = 0; i < game->rooms.count; i++) {
        Room *room = game->rooms.items[i];
        if (room->dealing == job)
            pace_take_deal(room, job);
        else
            sprint_take_job(room, job);
    }
    job_free(job);
}

static void forget_addresses(Network *network)
{
    while (network->addresses.count > 0)
        free(network->addresses.items[--network->addresses.count]);
}

static void note_network(Game *game, const Event *event)
{
    forget_addresses(&game->network);
    for (size_t i = 0; i < event->addresses.count; i++)
        ARRAY_PUSH(game->network.addresses, memory_copy_text(event->addresses.items[i]));
    if (event->site != NULL && game->gate.site == NULL)
        gate_set_site(game, event->site, event->site_is_sure);
    game->network.port = event->port;
    room_touch_all(game, STALE_PROGRESS | STALE_CONSOLE);
}

static void note_reached(Game *game)
{
    if (!game->network.reached)
        room_touch_all(game, STALE_CONSOLE);
    game->network.reached = true;
}

/* Calls `visit` on every link. It may take the link out of the index. */
static void each_link(Game *game, void (*visit)(Game *, Link *))
{
    LinkList links = {0};
    for (size_t i = 0; i < game->links.capacity; i++)
        if (game->links.slots[i].value != NULL)
            ARRAY_PUSH(links, game->links.slots[i].value);
    for (size_t i = 0; i < links.count; i++)
        visit(game, links.items[i]);
    free(links.items);
}

static void say_goodbye(Game *game, Link *link)
{
    presence_refuse(game, link, CODE_SHUTDOWN, PHRASE("error.shutdown"));
}

static void shut_down(Game *game)
{
    game->stopping = true;
    game->auto_start = 0;
    pace_interrupt(game);
    each_link(game, say_goodbye);
    for (size_t i = 0; i < game->rooms.count; i++)
        match_hold_still(game->rooms.items[i]);
    if (!game->outbox.saving)
        game->outbox.due = game->now;
}

static void open_link(Game *game, const Event *event)
{
    Link *link = link_open(game, event->link, event->peer, event->remote);
    link->name = memory_copy_text(event->name);
    link->site = memory_copy_text(event->site);
    if (event->remote)
        note_reached(game);
    if (game->stopping)
        say_goodbye(game, link);
}

static void take_link_event(Game *game, const Event *event)
{
    Link *link = link_find(game, event->link);
    if (link == NULL)
        return;
    if (event->kind == EVENT_CLOSED) {
        link->silent_ms = event->silent_ms;
        presence_leave(game, link);
    } else if (event->kind == EVENT_BAD_FRAME) {
        presence_refuse(game, link, CODE_BAD_FRAME, PHRASE("error.bad_frame"));
    } else {
        /* game->deadline is as old as the last flush, and this room's may be sooner by now. */
        if (link->room != NULL)
            pace_expire(link->room);
        commands_receive(game, link, event->frame);
    }
}

static void take_event(Game *game, const Event *event)
{
    switch (event->kind) {
    case EVENT_OPENED:
        open_link(game, event);
        break;
    case EVENT_FRAME:
    case EVENT_BAD_FRAME:
    case EVENT_CLOSED:
        take_link_event(game, event);
        break;
    case EVENT_JOB_DONE:
        take_job(game, event->job);
        break;
    case EVENT_ANSWERED:
        game->restores |= event->query->restores;
        outbox_answered(&game->outbox, event->query);
        commands_take_answer(game, event->query);
        break;
    case EVENT_SAVED:
        scrubs_note_saved(game, &game->outbox.flight);
        outbox_saved(&game->outbox);
        note_disk(game, NULL);
        break;
    case EVENT_SCRUBBED:
        scrubs_note_done(game, event->cause, event->put_off);
        break;
    case EVENT_DAMAGED:
        note_damage(game);
        break;
    case EVENT_SAVE_FAILED:
        outbox_save_failed(&game->outbox, game->now);
        game->gave_up_saving = game->stopping && !game->waits_for_disk;
        note_disk(game, event->cause);
        break;
    case EVENT_NETWORK:
        note_network(game, event);
        break;
    case EVENT_NAMED:
        gate_note_name(game, event->name, false);
        break;
    case EVENT_REACHED:
        note_reached(game);
        break;
    case EVENT_TURNED_AWAY:
        room_warn_of_refusal(game, PHRASE("notice.server_full", game->max_links));
        break;
    case EVENT_ENTER:
        if (!game->stopping)
            pace_press_enter(game->rooms.items[0]);
        break;
    case EVENT_WIND_DOWN:
        game->waits_for_disk = true;
        game->auto_start = 0;
        pace_interrupt(game);
        break;
    case EVENT_SHUTDOWN:
        shut_down(game);
        break;
    case EVENT_SLEPT:
        pace_interrupt(game);
        break;
    case EVENT_TICK:
        break;
    }
}

void game_step(Game *game, const Event *event)
{
    game->now = event->now;
    game->date = event->date;
    if (game->now >= game->deadline)
        expire(game);
    take_event(game, event);
}

Effects game_flush(Game *game)
{
    game->deadline = GAME_NEVER;
    for (size_t i = 0; i < game->rooms.count; i++) {
        Room *room = game->rooms.items[i];
        publish_room(room);
        game->deadline = least_of(game->deadline, pace_deadline(room));
    }
    link_sweep(game);
    game->deadline = least_of(game->deadline, scrubs_review(game));
    Effects effects = outbox_flush(&game->outbox, game->now);
    effects.deadline = game->deadline = least_of(game->deadline, effects.deadline);
    return effects;
}

void game_drop_effects(Game *game)
{
    outbox_drop_given(&game->outbox);
}

LinkTraits game_link_traits(const Game *game, LinkId link)
{
    const Link *found = link_find(game, link);
    if (found == NULL || found->role == ROLE_STRANGER)
        return (LinkTraits){.frame_limit = FRAME_MAX_BYTES};
    return (LinkTraits){found->role,
                        found->role == ROLE_HOST ? HOST_FRAME_MAX_BYTES : FRAME_MAX_BYTES,
                        found->heartbeat, found->pieces};
}

bool game_is_busy(const Game *game)
{
    const Outbox *outbox = &game->outbox;
    return game->jobs.count > 0 || game->queries.count > 0 || game->scrubs.out > 0 ||
           outbox->saving || (outbox_has_unsaved(outbox) && !game->gave_up_saving);
}

bool game_disk_is_failing(const Game *game)
{
    return game->outbox.failing;
}

bool game_must_stop(const Game *game)
{
    return game->restores;
}

Unsaved game_unsaved(const Game *game)
{
    return outbox_count_unsaved(&game->outbox);
}

void game_free(Game *game)
{
    game->stopping = true;
    each_link(game, presence_leave);
    for (size_t i = 0; i < game->departed.count; i++)
        commands_abandon(game->departed.items[i]);
    link_sweep(game);
    while (game->rooms.count > 0)
        presence_free_room(game->rooms.items[game->rooms.count - 1]);
    while (game->rosters.count > 0)
        roster_remove(game, game->rosters.items[game->rosters.count - 1]);
    for (size_t i = 0; i < game->jobs.count; i++)
        job_free(game->jobs.items[i]);
    deck_abandon(game);
    saved_games_free(game);
    request_free_queries(game);
    gate_free(&game->gate);
    shares_free(&game->shares);
    outbox_free(&game->outbox);
    forget_addresses(&game->network);
    index_free(&game->links);
    index_free(&game->seats_by_token);
    index_free(&game->seats_by_nonce);
    void *owned[] = {game->network.addresses.items, game->network.chosen, game->jobs.items,
                     game->departed.items,          game->rooms.items,    game->rosters.items};
    for (size_t i = 0; i < COUNT_OF(owned); i++)
        free(owned[i]);
    free(game);
}
