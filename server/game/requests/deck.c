#include "server/game/requests/deck.h"

#include <string.h>

#include "server/game/flow/dealer.h"
#include "server/game/people/link.h"
#include "server/game/requests/handlers.h"

static void send_deck(Request *request, size_t wanted)
{
    const Job *job = request->job;
    size_t count = job->studies.count;
    if (count == 0) {
        request_refuse(request, CODE_NO_HAND, job->problem);
        return;
    }
    DealtHand *hands = arena_new(&request->arena, count, sizeof *hands);
    for (size_t i = 0; i < count; i++) {
        hands[i].dots = job->studies.items[i].dots;
        hands[i].solution = job->studies.items[i].methods[0].text;
    }
    Ok ok = request_hands(request, hands);
    if (count < wanted)
        ok.message = request_say(request, PHRASE("game.short_deck", count, wanted));
    request_ok_with(request, ok);
}

static void drop_first(Game *game)
{
    job_free(game->decks.items[0].job);
    memmove(game->decks.items, game->decks.items + 1, --game->decks.count * sizeof(DeckOrder));
}

void deck_finish(Game *game)
{
    DeckOrder order = game->decks.items[0];
    Request request = {game, link_find(game, order.link), .message.id = order.id, .job = order.job};
    if (request.link != NULL)
        send_deck(&request, (size_t)order.job->wanted);
    arena_free(&request.arena);
    do
        drop_first(game);
    while (game->decks.count > 0 && link_find(game, game->decks.items[0].link) == NULL);
    if (game->decks.count > 0)
        job_start(game, game->decks.items[0].job);
}

void deck_abandon(Game *game)
{
    for (size_t i = 1; i < game->decks.count; i++)
        job_free(game->decks.items[i].job);
    free(game->decks.items);
}

static void handle_deck(Request *request)
{
    Game *game = request->game;
    const Deck *deck = &request->message.deck;
    int difficulty;
    if (request->job != NULL) {
        send_deck(request, 1);
        return;
    }
    if (!request_check_range(request, "count", deck->count, 1, DECK_HANDS_MAX) ||
        !request_read_difficulty(request, deck->difficulty, &difficulty))
        return;
    if (deck->count > 1 && game->decks.count >= DECKS_WAITING_MAX) {
        request_refuse(request, CODE_SLOW_DOWN, PHRASE("error.too_many_decks", DECKS_WAITING_MAX));
        return;
    }
    Job *job = job_under(game, JOB_DECK, &request->room->settings);
    job->rules.dots = dealer_dots(difficulty);
    job->wanted = (int)deck->count;
    /* One hand is no more work than a deal, and is how a console tries the lesson's settings. */
    if (deck->count == 1) {
        request_await(request, job);
        return;
    }
    ARRAY_PUSH(game->decks, (DeckOrder){request->link->id, request->message.id, job});
    if (game->decks.count == 1)
        job_start(game, job);
}

const Command deck_commands[] = {
    {MESSAGE_DECK, handle_deck, ALWAYS},
    {0},
};
