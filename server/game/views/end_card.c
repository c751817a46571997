#include "server/game/views/end_card.h"

#include "server/game/people/link.h"
#include "server/game/rules/standings.h"

enum { LINES_MAX = 3, STREAK_LEAST = 3 };

typedef struct {
    Praise lines[LINES_MAX];
    size_t count;
    Language language;
    Arena arena;
} Draft;

/* The words under `key` take `number`. */
static void offer(Draft *draft, bool is_true, const char *kind, const char *key, int64_t number)
{
    char text[WORDS_TEXT_SIZE];
    if (!is_true || draft->count == LINES_MAX)
        return;
    Phrase phrase = PHRASE(key, number);
    words_say(draft->language, &phrase, text, sizeof text);
    draft->lines[draft->count++] = (Praise){kind, arena_copy_text(&draft->arena, text)};
}

/* The rarest come first. None compares the pupil with a classmate, or tells their level. */
static void offer_all(Draft *draft, const Seat *seat)
{
    const Standings *standings = standings_of(seat->room);
    const Feats *feats = &seat->entrant.feats;
    int solves = seat->entrant.solves;
    bool best = seat->profile->keepsakes.best_match == seat->room->match.id;
    bool no_hints = solves > 0 && feats->unaided == solves && seat->room->rules.hints;
    offer(draft, best, "best", "praise.best", solves);
    offer(draft, !best && solves > 0, "solved", "praise.solved", solves);
    offer(draft, feats->own_methods > 0 && standings->entrants > 1, "own_method",
          "praise.own_method", feats->own_methods);
    offer(draft, feats->best_streak >= STREAK_LEAST, "streak", "praise.streak", feats->best_streak);
    offer(draft, feats->calls > 0, "called", "praise.called", feats->calls);
    offer(draft, feats->comebacks > 0, "comeback", "praise.comeback", feats->comebacks);
    offer(draft, feats->further_methods > 0, "methods", "praise.methods", feats->further_methods);
    offer(draft, feats->right_steps > 0, "sums", "praise.sums", feats->right_steps);
    offer(draft, no_hints, "unaided", "praise.unaided", 0);
    offer(draft, solves == 0 && feats->came_near, "near", "praise.near", 0);
    offer(draft, solves == 0 && feats->tries > 0, "tried", "praise.tried", feats->tries);
    offer(draft, solves == 0 && feats->hinted_hand != 0, "asked", "praise.asked", 0);
    offer(draft, draft->count == 0 && standings->solves > 0, "together", "praise.together",
          standings->solves);
    offer(draft, draft->count == 0, "came", "praise.came", 0);
}

void end_card_send(const Link *link)
{
    const Room *room = link->room;
    if (room->phase != PHASE_OVER || link->seat == NULL || link->seat->entrant.first_round == 0)
        return;
    Draft draft = {.language = link->language};
    offer_all(&draft, link->seat);
    EndCard card = {room->match.id, {draft.lines, draft.count}};
    link_send(room->game, link, &(Message){MESSAGE_END_CARD, .end_card = card});
    arena_free(&draft.arena);
}
