/* The teacher's loop: serve the link, take commands, draw the prompt or the grid, sleep. */
#include "client/terminal/io/teach.h"

#include <string.h>

#include "client/terminal/app/host/commands.h"
#include "client/terminal/app/host/lists.h"
#include "client/terminal/app/host/live.h"
#include "client/terminal/app/view/describe.h"
#include "client/terminal/app/view/editor.h"
#include "client/terminal/io/outside.h"
#include "client/terminal/io/uplink.h"
#include "common/text/text.h"

#define ERASE_LINE "\r\x1b[K"

enum { HELD_MAX_LINES = 200, GRID_PAGE_ROWS = 10 };

typedef struct {
    Lesson *lesson;
    Terminal *terminal;
    Host *host;
    HostStatus status;
    Editor editor;
    Line prompt;       /* as it is on the screen */
    ARRAY(Line) typed; /* commands that wait for the one before */
    bool in_grid;
    int scroll;
    ARRAY(char *) held; /* news that came while the grid hid the lines */
} Run;

static void write_text(const Run *run, const char *text)
{
    terminal_write(run->terminal, text, strlen(text));
}

static void erase_prompt(Run *run)
{
    if (run->prompt.text[0])
        write_text(run, ERASE_LINE);
    run->prompt.text[0] = '\0';
}

static void write_news(void *context, Style style, const char *text)
{
    (void)style;
    Run *run = context;
    if (!run->in_grid) {
        erase_prompt(run);
        write_text(run, text);
        write_text(run, "\n");
        return;
    }
    if (run->held.count == HELD_MAX_LINES) {
        free(run->held.items[0]);
        memmove(run->held.items, run->held.items + 1, --run->held.count * sizeof(char *));
    }
    ARRAY_PUSH(run->held, memory_copy_text(text));
}

static void show_grid(Run *run, bool shown)
{
    if (!run->lesson->display) {
        if (shown)
            report_players(run->host);
        return;
    }
    erase_prompt(run);
    run->in_grid = shown;
    display_set_full(run->lesson->display, shown);
    if (shown)
        return;
    for (size_t i = 0; i < run->held.count; i++) {
        write_news(run, STYLE_PLAIN, run->held.items[i]);
        free(run->held.items[i]);
    }
    run->held.count = 0;
}

/* False if the command must wait. */
static bool obey(Run *run, const char *line)
{
    HostStatus status = host_obey(run->host, line, terminal_now());
    if (status == HOST_GRID)
        show_grid(run, true);
    else if (status != HOST_LATER)
        run->status = status;
    return status != HOST_LATER;
}

/* A person's command is refused while offline, rather than done at some later moment, and
 * a second Enter that comes before the first has taken effect is dropped. */
static void enter(Run *run, const Line *line)
{
    const Host *host = run->host;
    Line echo = line_format("› %s", line->text[0] ? line->text : host_usual_command(host));
    printer_line(&host->printer, STYLE_BOLD, echo);
    run->host->wait_round = -1;
    bool offline = host->greeted && host->session.status != SESSION_ONLINE;
    bool busy = run->typed.count > 0 || session_is_busy(&host->session);
    if (host_is_quit(line->text) && (offline || !busy))
        run->status = HOST_QUIT;
    else if (offline)
        report_warning(host, words_get(host->language, "term.offline"));
    else if (line->text[0] || !busy)
        ARRAY_PUSH(run->typed, *line);
}

static void take_grid_key(Run *run, Key key)
{
    if (key.kind == KEY_UP || key.kind == KEY_DOWN)
        run->scroll += key.kind == KEY_UP ? -1 : 1;
    else if (key.kind == KEY_PAGE_UP || key.kind == KEY_PAGE_DOWN)
        run->scroll += key.kind == KEY_PAGE_UP ? -GRID_PAGE_ROWS : GRID_PAGE_ROWS;
    else if (key.kind == KEY_ENTER)
        enter(run, &(Line){""});
    else if (key.kind != KEY_CLICK)
        show_grid(run, false);
}

static void take_keys(Run *run)
{
    for (Key key;
         run->status == HOST_TAKEN && (key = terminal_key(run->terminal)).kind != KEY_NONE;) {
        if (run->in_grid) {
            take_grid_key(run, key);
            if (run->in_grid || key.kind != KEY_TEXT)
                continue;
        }
        Line line;
        EditorStatus status = editor_key(&run->editor, key, &line);
        if (status == EDITOR_CANCELLED)
            run->status = HOST_QUIT;
        else if (status == EDITOR_ENTERED)
            enter(run, &line);
    }
    while (run->status == HOST_TAKEN && run->typed.count > 0 && obey(run, run->typed.items[0].text))
        memmove(run->typed.items, run->typed.items + 1, --run->typed.count * sizeof(Line));
    if (terminal_is_drained(run->terminal))
        run->status = HOST_QUIT;
}

/* It keeps to one row, since only that can be erased. */
static void draw_prompt(Run *run, int64_t now)
{
    Look look = run->terminal->look;
    const Host *host = run->host;
    int width = display_width(run->lesson->display) - 1;
    Line lead = host_summary(host, now);
    line_add(&lead, " · ", line_format("Enter: %s", host_usual_command(host)).text);
    Line typed = printer_safe(look, run->editor.line.text);
    const char *tail = typed.text;
    while (*tail && text_width(tail) > width - 3)
        tail += text_character_length(tail);
    int room = width - 3 - text_width(tail);
    Line cut = {""};
    if (room > 0)
        text_truncate(printer_safe(look, lead.text).text, room, "", cut.text, sizeof cut.text);
    Line prompt = line_format("%s%s %s %s%s", style_sequence(STYLE_ACCENT, look.colour), cut.text,
                              look.utf8 ? "›" : ">", style_sequence(STYLE_PLAIN, false), tail);
    if (!word_is(prompt.text, run->prompt.text))
        write_text(run, line_format(ERASE_LINE "%s", prompt.text).text);
    run->prompt = prompt;
}

static int64_t step_keys(Run *run)
{
    take_keys(run);
    int64_t now = terminal_now();
    if (run->in_grid) {
        host_draw_grid(run->host, display_begin(run->lesson->display), &run->scroll, now);
        display_show(run->lesson->display);
    } else if (run->host->greeted) {
        draw_prompt(run, now);
    }
    const RoomView *room = &run->host->room;
    return room->phase == VIEW_PAUSED ? NEVER
                                      : describe_next_second(room_view_time_left(room, now), now);
}

static int64_t step_lines(Run *run)
{
    Terminal *terminal = run->terminal;
    for (const char *line;
         run->status == HOST_TAKEN && !terminal->broken && (line = terminal_line(terminal));) {
        if (terminal->input_is_tty && host_is_quit(line))
            run->status = HOST_QUIT;
        else if (!obey(run, line))
            break;
        terminal_drop_line(terminal);
    }
    if (run->status == HOST_TAKEN && terminal_is_drained(terminal) && host_is_idle(run->host))
        run->status = HOST_QUIT;
    return NEVER;
}

static TeachEnd conclude(const Run *run, const Uplink *link)
{
    Lesson *lesson = run->lesson;
    const Session *session = &run->host->session;
    lesson->refused |= run->host->refused;
    lesson->why = uplink_failure(link);
    /* When its room is closed, the teacher goes to the server's first. */
    bool closed = session->welcomed && session->code == CODE_NO_ROOM;
    if (closed)
        printer_line(&run->host->printer, STYLE_PLAIN, lesson->why);
    if (closed || run->status == HOST_SWITCH) {
        text_copy(closed ? "" : run->host->next_room, lesson->address.room,
                  sizeof lesson->address.room);
        return TEACH_MOVED;
    }
    return uplink_has_failed(link) ? TEACH_FAILED : TEACH_QUIT;
}

TeachEnd teach_run(Lesson *lesson)
{
    Terminal *terminal = lesson->terminal;
    Run run = {.lesson = lesson, .terminal = terminal, .status = HOST_TAKEN};
    Look look = {terminal->look.colour && lesson->display, terminal->look.utf8};
    Hello hello = {.key = lesson->key,
                   .room = lesson->address.room[0] ? lesson->address.room : NULL};
    run.host = host_new(&hello, (Printer){write_news, &run, look, terminal->language},
                        &outside_world, terminal_seed());
    Uplink *link = uplink_open(terminal, &lesson->address, &run.host->session);
    while (uplink_serve(link), !uplink_has_failed(link)) {
        host_settle(run.host);
        int64_t deadline = lesson->display ? step_keys(&run) : step_lines(&run);
        if (run.status != HOST_TAKEN || terminal->broken)
            break;
        int64_t due = uplink_serve(link);
        terminal_wait(terminal, due < deadline ? due : deadline);
    }
    show_grid(&run, false);
    host_drop_question(run.host);
    TeachEnd end = conclude(&run, link);
    uplink_close(link);
    host_free(run.host);
    free(run.typed.items);
    free(run.held.items);
    return end;
}
