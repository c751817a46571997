/* What the teacher's keys do. */
#include "client/terminal/app/desk/desk.h"

#include <string.h>

#include "client/terminal/app/desk/complete.h"
#include "client/terminal/app/host/games.h"
#include "client/terminal/app/host/lists.h"

enum { ANSWER_MAX_LINES = 20000, NEWS_MAX_LINES = 20, TYPED_MAX_LINES = 100, PAGE_ROWS = 10 };
enum { ENTER_WAITS_MS = 800, SHORT_ANSWER_MS = 8000 };

void desk_open(Desk *desk, const Hello *hello, Look look, Language language, const Outside *outside,
               uint64_t seed)
{
    *desk =
        (Desk){.answer.most = ANSWER_MAX_LINES, .news.most = NEWS_MAX_LINES, .moved_at = INT64_MIN};
    desk->host =
        host_new(hello, (Printer){scroll_write, &desk->answer, look, language}, outside, seed);
    desk->host->news.context = &desk->news;
    desk->host->draws_room = true;
}

void desk_close(Desk *desk)
{
    host_free(desk->host);
    scroll_free(&desk->answer);
    scroll_free(&desk->news);
    free(desk->typed.items);
}

bool desk_has_menu(const Desk *desk)
{
    ViewPhase phase = desk->host->room.phase;
    return (phase == VIEW_LOBBY || phase == VIEW_OVER) && desk->host->console.settings != NULL;
}

bool desk_has_page(const Desk *desk)
{
    return desk->answer.lines.count > DESK_SHORT_ANSWER;
}

const char *desk_game_name(const Desk *desk, size_t game)
{
    size_t built_in = games_find("");
    const Console *console = &desk->host->console;
    if (game == 0 || game > built_in + console->games.count)
        return NULL;
    return game <= built_in ? games_name(game - 1)
                            : console->games.items[game - built_in - 1].title;
}

static void close_answer(Desk *desk)
{
    scroll_clear(&desk->answer);
    desk->scroll = 0;
}

static bool is_busy(const Desk *desk)
{
    return desk->typed.count > 0 || session_is_busy(&desk->host->session);
}

/* While offline a command is refused, rather than done at some later moment. */
static DeskWish enter(Desk *desk, Line line)
{
    Host *host = desk->host;
    bool offline = host->greeted && host->session.status != SESSION_ONLINE;
    host->wait_round = -1;
    if (host_is_quit(line.text) && (offline || !is_busy(desk)))
        return DESK_QUIT;
    if (!is_busy(desk))
        close_answer(desk);
    if (offline)
        report_refusal(host, SAY(host->language, "term.offline"));
    else if (desk->typed.count < TYPED_MAX_LINES)
        ARRAY_PUSH(desk->typed, line);
    return DESK_GO_ON;
}

/* A control that is pressed again before the first press has taken effect is dropped. */
static void press(Desk *desk, const char *command)
{
    if (!is_busy(desk))
        enter(desk, line_of(command));
}

/* The match does not wait for a deck, an export or a backup. */
static void control_match(Desk *desk, const char *command, int64_t now)
{
    if (!host_interject(desk->host, command, now))
        press(desk, command);
}

static void note_move(Desk *desk, int64_t now)
{
    const RoomView *room = &desk->host->room;
    if (desk->phase != VIEW_UNSEEN &&
        (desk->phase != room->phase || desk->round != room->state.round))
        desk->moved_at = now;
    desk->phase = room->phase;
    desk->round = room->state.round;
}

static void press_enter(Desk *desk, int64_t now)
{
    const char *game = desk_has_menu(desk) ? desk_game_name(desk, desk->game) : NULL;
    if (host_is_asking(desk->host)) {
        press(desk, "no");
    } else if (desk_has_page(desk)) {
        close_answer(desk);
    } else if (desk->phase != VIEW_PAUSED && now < desk->moved_at + ENTER_WAITS_MS) {
        return; /* it was meant for what was on show before */
    } else if (game && !is_busy(desk)) {
        enter(desk, line_format("game %s", game));
        enter(desk, line_of("start"));
        desk->game = 0;
    } else {
        control_match(desk, host_usual_command(desk->host), now);
    }
}

static void change_edition(Desk *desk, int step)
{
    Edition edition = EDITION_CLASSIC;
    const char *name = desk->host->console.settings->edition;
    if (name)
        edition_parse(name, &edition, NULL);
    edition = (Edition)(((int)edition + EDITION_COUNT + step) % EDITION_COUNT);
    press(desk, line_format("set edition %s", edition_info(edition)->name).text);
}

static void choose_game(Desk *desk, size_t game)
{
    if (game == 0 || desk_game_name(desk, game))
        desk->game = game;
}

/* False if the key is no control here. */
static bool take_menu_key(Desk *desk, Key key)
{
    int32_t code = key.kind == KEY_TEXT ? key.code : 0;
    if (key.kind == KEY_UP || key.kind == KEY_DOWN)
        choose_game(desk, key.kind == KEY_UP ? desk->game - 1 : desk->game + 1);
    else if (key.kind == KEY_LEFT || key.kind == KEY_RIGHT || code == '<' || code == '>')
        change_edition(desk, key.kind == KEY_LEFT || code == '<' ? -1 : 1);
    else if (code >= '0' && code <= '9')
        choose_game(desk, (size_t)(code - '0'));
    else
        return false;
    return true;
}

static bool take_control(Desk *desk, int32_t code, int64_t now)
{
    const RoomView *room = &desk->host->room;
    bool is_running = !desk_has_menu(desk) && room->phase != VIEW_UNSEEN;
    if (code == '?' || code == '=')
        press(desk, code == '?' ? "help" : "report");
    else if (is_running && code == ' ')
        control_match(desk, room->phase == VIEW_PAUSED ? "resume" : "pause", now);
    else if (is_running && code == '+')
        control_match(desk, "time", now);
    else if (is_running && code == '>' && !room_view_own_pace(&room->state))
        control_match(desk, "next", now);
    else if (is_running && code == '!') /* it still takes Enter */
        desk->editor.line = line_of("end");
    else
        return code == ' ' || code == '>';
    return true;
}

static bool take_scroll_key(Desk *desk, Key key)
{
    if (key.kind == KEY_UP || key.kind == KEY_DOWN)
        desk->scroll += key.kind == KEY_UP ? -1 : 1;
    else if (key.kind == KEY_PAGE_UP || key.kind == KEY_PAGE_DOWN)
        desk->scroll += key.kind == KEY_PAGE_UP ? -PAGE_ROWS : PAGE_ROWS;
    else
        return false;
    return true;
}

/* With nothing typed. */
static bool take_lone_key(Desk *desk, Key key, int64_t now)
{
    bool is_asking = host_is_asking(desk->host);
    if (key.kind == KEY_ENTER || (key.kind == KEY_ESCAPE && is_asking))
        press_enter(desk, now);
    else if (key.kind == KEY_ESCAPE)
        close_answer(desk);
    else if (desk_has_menu(desk) && !desk_has_page(desk) && !is_asking && take_menu_key(desk, key))
        return true;
    else
        return take_scroll_key(desk, key) ||
               (key.kind == KEY_TEXT && !is_asking && take_control(desk, key.code, now));
    return true;
}

DeskWish desk_key(Desk *desk, const Grid *shown, Key key, int64_t now)
{
    int32_t control = key.kind == KEY_CONTROL ? key.code : 0;
    desk->completions = line_of("");
    desk->answer_until = now + SHORT_ANSWER_MS;
    note_move(desk, now);
    if (control == 'L' || control == 'Z')
        return control == 'L' ? DESK_REDRAW : DESK_SUSPEND;
    if (key.kind == KEY_CLICK) {
        int32_t target = grid_target(shown, key.x, key.y);
        if (target == 0 || (target != '\r' && desk->editor.line.text[0]))
            return DESK_GO_ON;
        key = (Key){.kind = target == '\r' ? KEY_ENTER : KEY_TEXT, .code = target};
    }
    if (!desk->editor.line.text[0] && !key.pasted && take_lone_key(desk, key, now))
        return DESK_GO_ON;
    if (control == 'I') {
        desk->completions = complete_command(desk->host, &desk->editor.line);
        return DESK_GO_ON;
    }
    Line line;
    /* The arrows have other work, so Ctrl-P brings the last command back. */
    EditorStatus status =
        editor_key(&desk->editor, control == 'P' ? (Key){.kind = KEY_UP} : key, &line);
    if (status == EDITOR_CANCELLED)
        return DESK_QUIT;
    return status == EDITOR_ENTERED && line.text[0] ? enter(desk, line) : DESK_GO_ON;
}

HostStatus desk_obey(Desk *desk, int64_t now)
{
    Host *host = desk->host;
    note_move(desk, now);
    if (is_busy(desk) || host_is_asking(host))
        desk->answer_until = now + SHORT_ANSWER_MS;
    else if (now >= desk->answer_until && !desk_has_page(desk) && desk->answer.lines.count > 0)
        close_answer(desk);
    while (desk->typed.count > 0) {
        /* What was typed ahead may have counted on the command that failed. */
        if (host->refused && host_is_idle(host))
            break;
        HostStatus status = host_obey(host, desk->typed.items[0].text, now);
        if (status == HOST_LATER)
            return HOST_TAKEN;
        memmove(desk->typed.items, desk->typed.items + 1, --desk->typed.count * sizeof(Line));
        if (status == HOST_GRID)
            close_answer(desk);
        else if (status != HOST_TAKEN)
            return status;
    }
    desk->typed.count = 0;
    host->refused = false;
    return HOST_TAKEN;
}
