/* A snapshot that names a team is encoded once for each language in use, and link.c picks among
 * them. */
#include "server/game/views/view_teams.h"

static void translate(Message *message, Language language, Arena *arena)
{
    if (message->type == MESSAGE_YOU) {
        message->you.team = words_team(language, message->you.team);
    } else if (message->type == MESSAGE_STATE) {
        TeamScore *teams = arena_new(arena, message->state.teams.count, sizeof *teams);
        for (size_t i = 0; i < message->state.teams.count; i++) {
            teams[i] = message->state.teams.items[i];
            teams[i].name = words_team(language, teams[i].name);
        }
        message->state.teams.items = message->state.teams.count > 0 ? teams : NULL;
    } else {
        SeatRow *rows = arena_new(arena, message->seats.rows.count, sizeof *rows);
        for (size_t i = 0; i < message->seats.rows.count; i++) {
            rows[i] = message->seats.rows.items[i];
            rows[i].team = words_team(language, rows[i].team);
        }
        message->seats.rows.items = rows;
    }
}

Packet *view_encode_with_teams(const Room *room, const Message *message)
{
    Packet *packet = codec_encode(message);
    for (Language language = 0; room->match.team_count > 0 && language < words_language_count();
         language++) {
        if ((room->game->other_languages >> language & 1) == 0)
            continue;
        Arena arena = {0};
        Message translated = *message;
        translate(&translated, language, &arena);
        packet_add_translation(packet, language, codec_encode(&translated));
        arena_free(&arena);
    }
    return packet;
}
