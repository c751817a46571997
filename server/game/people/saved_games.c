#include "server/game/people/saved_games.h"

#include <string.h>

#include "server/game/people/roster.h"

SavedGame *saved_games_find(const Game *game, const char *title)
{
    uint64_t key = roster_name_key(title);
    for (size_t i = 0; i < game->saved_games.count; i++)
        if (game->saved_games.items[i].title_key == key)
            return &game->saved_games.items[i];
    return NULL;
}

static int by_title(const void *a, const void *b)
{
    return strcmp(((const SavedGame *)a)->title, ((const SavedGame *)b)->title);
}

const SavedGame *saved_games_put(Game *game, const char *title, const char *settings)
{
    if (saved_games_find(game, title) == NULL) {
        ARRAY_PUSH(game->saved_games,
                   (SavedGame){memory_copy_text(title), .title_key = roster_name_key(title)});
        qsort(game->saved_games.items, game->saved_games.count, sizeof(SavedGame), by_title);
    }
    SavedGame *saved = saved_games_find(game, title);
    free(saved->settings);
    saved->settings = memory_copy_text(settings);
    return saved;
}

void saved_games_remove(Game *game, SavedGame *saved)
{
    const SavedGame *end = game->saved_games.items + --game->saved_games.count;
    free(saved->title);
    free(saved->settings);
    memmove(saved, saved + 1, (size_t)(end - saved) * sizeof *saved);
}

void saved_games_free(Game *game)
{
    for (size_t i = 0; i < game->saved_games.count; i++) {
        free(game->saved_games.items[i].title);
        free(game->saved_games.items[i].settings);
    }
    free(game->saved_games.items);
}
