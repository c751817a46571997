/* race24 join: finds the server, settles who the player is, and plays. */
#include "client/terminal/io/arguments.h"
#include "client/terminal/io/commands.h"
#include "client/terminal/io/finder.h"
#include "client/terminal/io/join_form.h"
#include "client/terminal/io/play.h"
#include "common/text/text.h"
#include "program/cli.h"

static const char COMMAND[] = "race24 join";

enum { MAX_STALE_SEATS = 100 }; /* in case their files cannot be deleted */

typedef struct {
    Terminal *terminal;
    bool plain;
    Destination address;
    char name[NAME_SIZE]; /* empty until it is known */
    bool must_ask;        /* the last seat or name will not do */
    int stale_seats;
    SeatFile seat;
    Line why;
} Join;

/* A script's first line is an answer, so it is not asked for a name and gets the user's login. */
static void name_after_account(char name[NAME_SIZE])
{
    uv_passwd_t account;
    bool known = uv_os_get_passwd(&account) == 0;
    if (!known || name_clean(account.username, name) != NAME_OK)
        text_copy("Player", name, NAME_SIZE);
    if (known)
        uv_os_free_passwd(&account);
}

/* Ends with a remembered seat or a name. Where an account remembers several free seats on this
 * server, only the person at the keyboard knows which is theirs. */
static FormStatus identify(Join *join)
{
    bool can_ask = join->terminal->input_is_tty;
    char names[2][NAME_SIZE];
    seat_file_init(&join->seat, &join->address);
    if (!join->name[0] && !join->must_ask &&
        (!can_ask || seat_file_list(&join->seat, names, COUNT_OF(names)) == 1) &&
        seat_file_take(&join->seat, NULL))
        return FORM_ANSWERED;
    if (!join->name[0] && !can_ask)
        name_after_account(join->name);
    if (!join->name[0]) {
        FormStatus status = join_form_ask(join->terminal, &join->address, join->name, &join->why);
        if (status != FORM_ANSWERED)
            return status;
        seat_file_init(&join->seat, &join->address);
    }
    if (!seat_file_take(&join->seat, join->name))
        text_copy(join->name, join->seat.asked, sizeof join->seat.asked);
    return FORM_ANSWERED;
}

/* Plays on one seat. Returns an exit status, or -1 to try again with another. */
static int sit(Join *join)
{
    Terminal *terminal = join->terminal;
    bool has_token = join->seat.token[0] != '\0';
    bool is_new_join = !has_token && !join->seat.nonce[0];
    if (is_new_join)
        seat_file_begin_join(&join->seat);
    Hello hello = {.name = has_token ? NULL : join->seat.asked,
                   .nonce = has_token ? NULL : join->seat.nonce,
                   .heartbeat = true,
                   .token = has_token ? join->seat.token : NULL,
                   .room = join->address.room[0] ? join->address.room : NULL,
                   .language = words_language_tag(terminal->language)};
    Model *model = model_new(&hello, terminal_seed());
    Uplink *link = uplink_open(terminal, &join->address, &model->session);
    PlayEnd end = play_run(&(Play){terminal, join->plain, model, link, &join->seat, NULL});
    Code code = model->session.code;
    bool is_old_seat = code == CODE_BAD_TOKEN && model->session.refused_hello &&
                       !(model->session.welcomed && terminal->input_is_tty);
    join->why = end == PLAY_FAILED ? uplink_failure(link) : line_of("");
    /* A nonce is worth keeping only if the server may have seated it unheard. */
    bool has_no_seat =
        !has_token && !model->session.welcomed && code != CODE_REMOVED &&
        (model->session.refused_hello || (is_new_join && !uplink_has_connected(link)));
    uplink_close(link);
    model_free(model);
    seat_file_release(&join->seat, end == PLAY_LEFT || code == CODE_BAD_TOKEN || has_no_seat);

    if (end == PLAY_QUIT)
        return CLI_YES;
    /* If a seat from an old lesson is refused, quietly try another. A seat lost during play is an
     * error: the teacher may have freed it for another device, so we must not take it back. */
    if (is_old_seat && join->stale_seats++ < MAX_STALE_SEATS)
        return -1;
    bool another_name_helps = end == PLAY_LEFT || code == CODE_BAD_TOKEN || code == CODE_BAD_NAME ||
                              code == CODE_NAME_TAKEN;
    if (!another_name_helps || !terminal->input_is_tty)
        return end == PLAY_LEFT ? CLI_YES : CLI_NO;
    Printer printer = terminal_printer(terminal);
    printer_line(&printer, STYLE_PLAIN, join->why);
    join->name[0] = '\0';
    join->must_ask = true;
    return -1;
}

static int run(Join *join)
{
    if (!join->address.host[0] && !finder_find(join->terminal, &join->address, &join->why))
        return CLI_NO;
    int status = -1;
    while (status < 0) {
        FormStatus form = identify(join);
        status = form == FORM_ANSWERED ? sit(join) : form == FORM_FAILED ? CLI_NO : CLI_YES;
    }
    return status;
}

static int read_arguments(Join *join, int argc, char **argv)
{
    const char *name = NULL, *room = NULL;
    int64_t port = 0;
    const CliOption options[] = {{"--name", .text = &name},
                                 {"--room", .text = &room},
                                 {"--port", .number = &port},
                                 {"--plain", .flag = &join->plain}};
    int operands = cli_options(COMMAND, argc, argv, options, COUNT_OF(options));
    if (operands < 0 || !arguments_address(COMMAND, operands, argv, room, &join->address))
        return CLI_BAD_INPUT;
    if (port < 0 || port > UINT16_MAX)
        return cli_fail(COMMAND, "--port goes from 1 to 65535.");
    if (port > 0)
        join->address.port = (int)port;
    NameStatus status = name ? name_clean(name, join->name) : NAME_OK;
    if (status != NAME_OK)
        return cli_fail(COMMAND, "%s", line_say(LANGUAGE_ENGLISH, name_refusal(status)).text);
    return CLI_YES;
}

static int join_main(int argc, char **argv)
{
    Join join = {0};
    if (read_arguments(&join, argc, argv) != CLI_YES || !(join.terminal = terminal_open(COMMAND)))
        return CLI_BAD_INPUT;
    join.plain |= !join.terminal->can_draw;
    int status = run(&join);
    Line why = printer_safe(join.terminal->look, join.why.text);
    terminal_close(join.terminal);
    if (status == CLI_NO)
        cli_fail(COMMAND, "%s", why.text);
    return status;
}

const CliCommand join_command = {
    .name = COMMAND,
    .arguments = "[HOST[:PORT]] [--name NAME] [--room CODE] [--plain]",
    .summary = "Play in a class's match",
    .help = "Given no address, it looks for a server on this network. Run again, it takes the same "
            "seat.\n"
            "Type an answer and press Enter, or click. The other keys are shown on the screen.\n"
            "\n"
            "Options:\n"
            "  --name NAME   Your name (default: ask)\n"
            "  --room CODE   The room, if the server has several\n"
            "  --port N      The port to use or to look on (default 2424)\n"
            "  --plain       Work line by line, for scripts and screen readers; type help for the "
            "words\n"
            "\n"
            "Examples:\n"
            "  race24 join\n"
            "  race24 join 192.168.1.20 --name Ana\n"
            "  race24 join [fd00::5]:2424 --plain\n",
    .run = join_main,
};
