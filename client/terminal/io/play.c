/* The player's loop: serve the link, take input, show the model, sleep. A player whom no round
 * needs may practise on the side, until one does or the results are in. */
#include "client/terminal/io/play.h"

#include "client/terminal/app/view/plain.h"
#include "client/terminal/app/view/screen.h"
#include "client/terminal/io/display.h"

typedef struct {
    Play play;
    Solo *practice;
    bool had_results; /* when the practice began */
    bool quit;
    Display *display;
    Screen screen;
    Plain plain, practice_plain;
} Run;

static int64_t earlier(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static Model *main_model(const Run *run)
{
    return run->play.solo ? solo_model(run->play.solo) : run->play.model;
}

static bool must_stop_practising(const Run *run)
{
    const Model *model = main_model(run);
    return !model_may_practise(model) || (model->room.phase == VIEW_OVER && !run->had_results);
}

static void toggle_practice(Run *run)
{
    Terminal *terminal = run->play.terminal;
    bool starts = !run->practice && model_may_practise(main_model(run));
    solo_free(run->practice);
    run->practice = starts ? solo_for_seat(main_model(run), terminal_seed()) : NULL;
    run->had_results = main_model(run)->room.phase == VIEW_OVER;
    run->screen = (Screen){.model = run->practice ? solo_model(run->practice) : main_model(run),
                           .practising = run->practice != NULL};
    if (run->practice && run->play.plain)
        plain_start(&run->practice_plain, run->screen.model, terminal_printer(terminal),
                    !terminal->input_is_tty);
}

/* Lets the peers answer, and returns when they need it again. */
static int64_t serve(Run *run)
{
    const Play *play = &run->play;
    if (run->practice && must_stop_practising(run))
        toggle_practice(run);
    if (play->solo || run->practice)
        solo_serve(play->solo ? play->solo : run->practice, terminal_now());
    if (!play->link)
        return NEVER;
    const Session *session = &play->model->session;
    if (session->welcomed && session->hello.token)
        seat_file_save(play->seat, session->hello.token, play->model->name);
    return uplink_serve(play->link);
}

static void take_keys(Run *run)
{
    Terminal *terminal = run->play.terminal;
    for (Key key; !run->quit && (key = terminal_key(terminal)).kind != KEY_NONE;) {
        Wish wish = screen_key(&run->screen, display_shown(run->display), key);
        run->quit = wish == WISH_QUIT;
        if (wish == WISH_PRACTISE)
            toggle_practice(run);
        if (wish == WISH_REDRAW)
            display_forget(run->display);
        serve(run);
    }
    run->quit |= terminal_is_drained(terminal);
}

static int64_t step_screen(Run *run)
{
    const Session *session = &main_model(run)->session;
    /* Until the server has answered, the shell's screen stays, for an error to appear on. */
    if (!session->welcomed && session->code != CODE_REMOVED)
        return NEVER;
    if (!run->display) {
        run->display = display_open(run->play.terminal);
        display_set_full(run->display, true);
    }
    take_keys(run);
    int64_t now = terminal_now();
    screen_draw(&run->screen, display_begin(run->display), now);
    display_show(run->display);
    return screen_deadline(&run->screen, now);
}

static int64_t step_lines(Run *run)
{
    Terminal *terminal = run->play.terminal;
    for (const char *line; !run->quit && !terminal->broken && (line = terminal_line(terminal));) {
        Plain *plain = run->practice ? &run->practice_plain : &run->plain;
        PlainStatus status = plain_line(plain, line, terminal_now());
        if (status == PLAIN_LATER)
            break;
        terminal_drop_line(terminal);
        run->quit = status == PLAIN_QUIT;
        if (status == PLAIN_PRACTISE)
            toggle_practice(run);
        serve(run);
    }
    run->quit |= terminal_is_drained(terminal) && plain_is_idle(&run->plain) &&
                 (!run->practice || plain_is_idle(&run->practice_plain));
    return plain_tick(&run->plain, terminal_now());
}

PlayEnd play_run(const Play *play)
{
    Terminal *terminal = play->terminal;
    Run *run = memory_new(1, sizeof *run);
    run->play = *play;
    Model *model = run->screen.model = main_model(run);
    if (play->plain)
        plain_start(&run->plain, model, terminal_printer(terminal), !terminal->input_is_tty);
    bool failed = false;
    for (;;) {
        serve(run);
        failed = play->link && uplink_has_failed(play->link);
        if (failed || model->left)
            break;
        int64_t deadline = play->plain ? step_lines(run) : step_screen(run);
        if (run->quit || terminal->broken)
            break;
        terminal_wait(terminal, earlier(deadline, serve(run)));
    }
    model->observer = NULL;
    display_close(run->display);
    solo_free(run->practice);
    free(run);
    return model->left ? PLAY_LEFT : failed ? PLAY_FAILED : PLAY_QUIT;
}
