/* The teacher's commands about saved games. */
#include "server/game/people/room.h"
#include "server/game/people/saved_games.h"
#include "server/game/requests/handlers.h"
#include "server/game/state/journal.h"

static void handle_save_game(Request *request)
{
    const SaveGame *asked = &request->message.save_game;
    Game *game = request->game;
    const char *title = request_read_name(request, asked->title);
    if (title == NULL)
        return;
    const SavedGame *saved = saved_games_find(game, title);
    Settings settings = request->room->settings;
    Phrase why;
    if (saved != NULL && !asked->replace) {
        request_refuse(request, CODE_NAME_TAKEN, PHRASE("error.game_exists", saved->title));
    } else if (saved == NULL && game->saved_games.count >= SAVED_GAMES_MAX) {
        request_refuse(request, CODE_FULL, PHRASE("error.too_many_games", SAVED_GAMES_MAX));
    } else if (asked->settings != NULL && !settings_apply(&settings, asked->settings, &why)) {
        request_refuse(request, CODE_BAD_MESSAGE, why);
    } else {
        saved = saved_games_put(game, title, settings_to_text(&settings, &request->arena));
        journal_game(game, saved->title, saved->settings);
        room_touch_all(game, STALE_CONSOLE);
        request_ok(request);
    }
}

/* NULL once the request has been refused. */
static SavedGame *game_meant(Request *request, const char *typed)
{
    const char *title = request_read_name(request, typed);
    SavedGame *saved = title != NULL ? saved_games_find(request->game, title) : NULL;
    if (title != NULL && saved == NULL)
        request_refuse(request, CODE_NOT_FOUND, PHRASE("error.no_game", title));
    return saved;
}

static const char *stored_settings(Request *request, const char *title)
{
    const Roster *roster = request->room->roster;
    if (title != NULL) {
        const SavedGame *saved = game_meant(request, title);
        return saved != NULL ? saved->settings : NULL;
    }
    if (roster == NULL || roster->last_game == NULL)
        request_refuse(request, CODE_NOT_FOUND, PHRASE("error.no_last_game"));
    return roster != NULL ? roster->last_game : NULL;
}

/* It becomes a `configure`, which may have to wait while own hands are solved. */
static void handle_load_game(Request *request)
{
    const char *stored = stored_settings(request, request->message.load_game.title);
    if (stored == NULL)
        return;
    Settings settings = settings_from_text(stored);
    request->message.type = MESSAGE_CONFIGURE;
    request->message.configure = settings_describe(&settings, &request->arena);
    handle_configure(request);
}

static void handle_delete_game(Request *request)
{
    SavedGame *saved = game_meant(request, request->message.delete_game.title);
    if (saved == NULL)
        return;
    journal_game(request->game, saved->title, NULL);
    saved_games_remove(request->game, saved);
    room_touch_all(request->game, STALE_CONSOLE);
    request_ok(request);
}

const Command game_commands[] = {
    {MESSAGE_SAVE_GAME, handle_save_game, ALWAYS},
    {MESSAGE_LOAD_GAME, handle_load_game, ALWAYS},
    {MESSAGE_DELETE_GAME, handle_delete_game, ALWAYS},
    {0},
};
