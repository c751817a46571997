/* The teacher's loop: serve the link, take keys or lines, draw the desk, sleep. */
#include "client/terminal/io/teach.h"

#include "client/terminal/app/desk/draw.h"
#include "client/terminal/app/host/lists.h"
#include "client/terminal/io/outside.h"
#include "client/terminal/io/uplink.h"
#include "common/text/text.h"

typedef struct {
    Lesson *lesson;
    Terminal *terminal;
    Host *host;
    HostStatus status;
    Desk desk; /* with a display */
} Run;

static int64_t step_desk(Run *run)
{
    Display *display = run->lesson->display;
    for (Key key;
         run->status == HOST_TAKEN && (key = terminal_key(run->terminal)).kind != KEY_NONE;) {
        DeskWish wish = desk_key(&run->desk, display_shown(display), key, terminal_now());
        if (wish == DESK_SUSPEND)
            display_suspend(display);
        else if (wish == DESK_REDRAW)
            display_forget(display);
        else if (wish == DESK_QUIT)
            run->status = HOST_QUIT;
    }
    int64_t now = terminal_now();
    if (run->status == HOST_TAKEN)
        run->status = terminal_is_drained(run->terminal) ? HOST_QUIT : desk_obey(&run->desk, now);
    /* Until the server has answered, the shell's screen stays, for an error to appear on. */
    if (!run->host->greeted)
        return NEVER;
    display_set_full(display, true);
    int64_t deadline = desk_draw(&run->desk, display_begin(display), now);
    display_show(display);
    return deadline;
}

/* False if the command must wait. */
static bool obey(Run *run, const char *line)
{
    HostStatus status = host_obey(run->host, line, terminal_now());
    if (status == HOST_GRID)
        report_players(run->host);
    else if (status != HOST_LATER)
        run->status = status;
    return status != HOST_LATER;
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
    Hello hello = {.key = lesson->key,
                   .room = lesson->address.room[0] ? lesson->address.room : NULL};
    if (lesson->display)
        desk_open(&run.desk, &hello, terminal->look, terminal->language, &outside_world,
                  terminal_seed());
    run.host = lesson->display
                   ? run.desk.host
                   : host_new(&hello, terminal_printer(terminal), &outside_world, terminal_seed());
    Uplink *link = uplink_open(terminal, &lesson->address, &run.host->session);
    while (uplink_serve(link), !uplink_has_failed(link)) {
        host_settle(run.host);
        int64_t deadline = lesson->display ? step_desk(&run) : step_lines(&run);
        if (run.status != HOST_TAKEN || terminal->broken)
            break;
        int64_t due = uplink_serve(link);
        terminal_wait(terminal, due < deadline ? due : deadline);
    }
    host_drop_question(run.host);
    TeachEnd end = conclude(&run, link);
    uplink_close(link);
    if (lesson->display)
        desk_close(&run.desk);
    else
        host_free(run.host);
    return end;
}
