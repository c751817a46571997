/* Finding the command that a line means, running it, and the help. */
#include "client/terminal/app/host/commands.h"

#include <string.h>

#include "client/terminal/app/host/arguments.h"
#include "client/terminal/app/host/commands/tables.h"
#include "client/terminal/app/host/lists.h"
#include "common/text/text.h"

static void show_help(Call *call);

static void quit(Call *call)
{
    call->status = HOST_QUIT;
}

static const Command own_commands[] = {
    {"help", "?", "[COMMAND]", .prepare = show_help, .raw = true},
    {"quit", "exit|q", "", .prepare = quit},
    {0},
};

static const struct {
    const char *heading;
    const Command *commands;
} topics[] = {
    {"host.group.play", match_commands},  {"host.pupils", player_commands},
    {"host.tab.classes", class_commands}, {"term.host.year", year_commands},
    {"host.backups", backup_commands},    {"host.tab.reports", record_commands},
    {"host.tab.rooms", room_commands},    {"term.host.this_program", own_commands},
};

const Command *host_command_at(size_t index)
{
    for (size_t i = 0; i < COUNT_OF(topics); i++)
        for (const Command *command = topics[i].commands; command->name; command++)
            if (index-- == 0)
                return command;
    return NULL;
}

/* The longest spelling wins, so "add pupil" is not "add" with an argument. */
const Command *host_find_command(const char *line, const char **rest)
{
    const Command *found = NULL, *command;
    for (size_t i = 0; (command = host_command_at(i)); i++) {
        const char *after = line_after(line, command->other_spellings);
        after = after ? after : line_after(line, command->name);
        if (after && (!found || after > *rest)) {
            found = command;
            *rest = after;
        }
    }
    return found;
}

static Line help_of(Language language, const Command *command)
{
    Line key = line_format("term.host.help.%s", command->name);
    for (char *space; (space = strchr(key.text, ' '));)
        *space = '_';
    return line_of(words_get(language, key.text));
}

static void explain(const Sheet *sheet, const Command *command)
{
    sheet_text(sheet, SHEET_HEADING, line_format("%s %s", command->name, command->usage).text);
    sheet_text(sheet, SHEET_TEXT, help_of(sheet->language, command).text);
    Columns columns = columns_start(sheet, "|");
    const Field *field;
    for (size_t i = 0; (field = arguments_option(command, i)); i++) {
        columns_add(&columns, arguments_option_name(field).text);
        columns_add(&columns, field->doc);
    }
    columns_print(&columns);
}

static void show_help(Call *call)
{
    Sheet sheet = call_sheet(call);
    const char *rest = NULL;
    const Command *one = host_find_command(call->arguments.text, &rest);
    if (one) {
        explain(&sheet, one);
        return;
    }
    sheet_text(&sheet, SHEET_TEXT, words_get(sheet.language, "term.host.help_names"));
    for (size_t i = 0; i < COUNT_OF(topics); i++) {
        sheet_heading(&sheet, topics[i].heading);
        Columns columns = columns_start(&sheet, "|");
        for (const Command *command = topics[i].commands; command->name; command++) {
            const char *options = strstr(command->usage, "[--");
            int length = options ? (int)(options - command->usage) : (int)strlen(command->usage);
            columns_add(&columns,
                        line_format("%s %.*s", command->name, length, command->usage).text);
            columns_add(&columns, help_of(sheet.language, command).text);
        }
        columns_print(&columns);
    }
}

const char *host_usual_command(const Host *host)
{
    switch (host->room.phase) {
    case VIEW_LOBBY:
    case VIEW_OVER:
        return "start";
    case VIEW_PAUSED:
        return "resume";
    case VIEW_REVEAL:
        return "next";
    case VIEW_ROUND: /* a sprint is one round, which a stray Enter must not end */
        return room_view_own_pace(&host->room.state) ? "pause" : "reveal";
    default:
        return "status";
    }
}

bool host_is_quit(const char *line)
{
    const char *rest = NULL;
    const Command *command = host_find_command(line, &rest);
    return command && command->prepare == quit && !rest[0];
}

bool host_is_asking(const Host *host)
{
    return host->call->on_yes != NULL;
}

void host_drop_question(Host *host)
{
    if (host_is_asking(host))
        report_refusal(host, SAY(host->language, "term.host.dropped", host->call->command->name));
    host->call->on_yes = NULL;
}

/* The English word works in every language, so that scripts do. */
static bool says(const Host *host, const char *line, const char *key)
{
    const char *rest = line_after(line, words_get(LANGUAGE_ENGLISH, key));
    rest = rest ? rest : line_after(line, words_get(host->language, key));
    return rest && !rest[0];
}

/* False if the line is no answer, but a command of its own. */
static bool take_answer(Host *host, const char *line)
{
    Call *call = host->call;
    CallStep *on_yes = call->on_yes;
    if (says(host, line, "term.word.yes")) {
        call->on_yes = NULL;
        on_yes(call);
        return true;
    }
    if (call->on_other && call->on_other(call, line))
        return true;
    host_drop_question(host);
    return !line[0] || says(host, line, "term.word.no");
}

static void run(Call *call, const char *arguments)
{
    const Command *command = call->command;
    call->request.type = command->type;
    call->second.type = command->also[0];
    text_clean(arguments, call->arguments.text, sizeof call->arguments.text);
    if (strlen(arguments) + 4 >= sizeof call->arguments.text)
        call_refuse(call, PHRASE("term.host.too_long"));
    else if (!command->raw)
        arguments_read(call);
    if (!call->settled && command->prepare)
        command->prepare(call);
    if (!call->settled && command->type != MESSAGE_UNKNOWN)
        call_send_request(call);
}

bool host_is_fetching(const Host *host)
{
    static const MessageType slow[] = {
        MESSAGE_DECK,        MESSAGE_EXPORT,       MESSAGE_EXPORT_PUPIL,   MESSAGE_BACKUP,
        MESSAGE_READ_BACKUP, MESSAGE_PUPIL_REPORT, MESSAGE_PROGRESS_REPORT};
    size_t waiting = 0;
    for (size_t i = 0; i < COUNT_OF(slow); i++)
        waiting += session_waiting(&host->session, slow[i]);
    return waiting > 0;
}

bool host_interject(Host *host, const char *line, int64_t now)
{
    Call *call = host->aside;
    if (!host_is_fetching(host) || call->on_reply || host->session.status != SESSION_ONLINE)
        return false;
    call_reset(call);
    const char *rest = NULL;
    call->command = host_find_command(line, &rest);
    call->now = now;
    run(call, rest);
    return true;
}

HostStatus host_obey(Host *host, const char *line, int64_t now)
{
    Call *call = host->call;
    if (!host_is_idle(host))
        return HOST_LATER;
    if (host_is_asking(host) && take_answer(host, line))
        return HOST_TAKEN;
    call_reset(call);
    const char *rest = NULL;
    call->command = host_find_command(line[0] ? line : host_usual_command(host), &rest);
    call->now = now;
    if (call->command)
        run(call, rest);
    else
        call_refuse(call, PHRASE("term.host.unknown", line));
    /* Pupils and matches come and go, so a directory serves one line. */
    if (call->status != HOST_LATER) {
        host->directory_type = MESSAGE_UNKNOWN;
        host->directory = (Records){0};
    }
    return call->status;
}
