#include "client/terminal/app/host/call.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>

#include "client/terminal/app/host/lists.h"

void call_reset(Call *call)
{
    free(call->bytes.items);
    arena_free(&call->arena);
    *call = (Call){.host = call->host};
}

void call_say(const Call *call, Style style, Phrase phrase)
{
    printer_line(&call->host->printer, style, line_say(call->host->language, phrase));
}

void call_refuse(Call *call, Phrase why)
{
    call->settled = true;
    report_refusal(call->host, line_say(call->host->language, why));
}

void call_refuse_usage(Call *call)
{
    call_refuse(call, PHRASE("term.host.usage", call->command->name, call->command->usage));
}

bool command_sends(const Command *command, MessageType type)
{
    bool sends = command->type == type;
    for (size_t i = 0; i < COUNT_OF(command->also); i++)
        sends |= command->also[i] == type;
    return sends;
}

void call_send(Call *call, Message request, CallReply *on_reply)
{
    assert(request.type != MESSAGE_UNKNOWN && command_sends(call->command, request.type));
    call->settled = true;
    call->on_reply = on_reply;
    session_request(&call->host->session, request);
}

static void save(Call *call);

static void show_reply(Call *call, const Ok *reply)
{
    if (!call->command->show) {
        call_say(call, STYLE_GOOD, PHRASE("term.host.done"));
        return;
    }
    call->command->show(call, reply);
    if (call->command->prints && call->out)
        save(call);
}

void call_send_request(Call *call)
{
    call_send(call, call->request, show_reply);
}

void call_ask(Call *call, Line question, CallStep *on_yes)
{
    call->settled = true;
    call->on_yes = on_yes;
    printer_line(&call->host->printer, STYLE_WARM, question);
    call_say(call, STYLE_WARM, PHRASE("term.host.confirm"));
}

static void write_row(void *context, SheetRole role, const char *row)
{
    static const Style styles[] = {
        [SHEET_TEXT] = STYLE_PLAIN, [SHEET_HEADING] = STYLE_ACCENT, [SHEET_NOTE] = STYLE_DIM};
    Call *call = context;
    const Printer *printer = &call->host->printer;
    if (!call->out) {
        printer->write(printer->context, styles[role], printer_safe(printer->look, row).text);
        return;
    }
    for (; *row; row++)
        ARRAY_PUSH(call->bytes, *row);
    ARRAY_PUSH(call->bytes, '\n');
}

Sheet call_sheet(Call *call)
{
    const Host *host = call->host;
    return (Sheet){write_row, call, host->outside->format_date, host->language,
                   call->out ? SHEET_USUAL_WIDTH : host->width};
}

bool call_read_file(Call *call, size_t most)
{
    const char *cause = call->host->outside->read_file(call->file, most + 1, &call->bytes);
    if (cause)
        call_refuse(call, PHRASE("term.host.unreadable", call->file, cause));
    else if (call->bytes.count > most)
        call_refuse(call, PHRASE("term.host.too_big", call->file, (int64_t)(most / 1000000)));
    return !cause && call->bytes.count <= most;
}

void call_add_bytes(Call *call, Bytes more)
{
    Output *bytes = &call->bytes;
    bytes->items = memory_grow(bytes->items, &bytes->capacity, bytes->count + more.count + 1, 1);
    if (more.count > 0)
        memcpy(bytes->items + bytes->count, more.items, more.count);
    bytes->count += more.count;
}

static void write_file(Call *call)
{
    const char *cause = call->host->outside->write_file(call->out, &call->bytes);
    if (cause)
        call_refuse(call, PHRASE("term.host.unwritable", call->out, cause));
    else
        call_say(call, STYLE_GOOD, PHRASE("term.host.saved", call->out));
}

static void save(Call *call)
{
    if (call->host->outside->has_file(call->out))
        call_ask(call, SAY(call->host->language, "term.host.replace", call->out), write_file);
    else
        write_file(call);
}

void call_save_as(Call *call, const char *name)
{
    /* A name from the network must not lead out of the current folder, or hide in it. */
    char *plain = arena_copy_text(&call->arena, line_of(name).text);
    for (char *at = plain; *at; at++)
        if (!isalnum((unsigned char)*at) && (at == plain || !strchr(".-", *at)))
            *at = '_';
    call->out = call->out ? call->out : call->file ? call->file : plain;
    save(call);
}

void call_save_csv(Call *call, const Ok *reply)
{
    const CsvFile *file = reply->records ? reply->records->file : NULL;
    if (!file)
        return;
    call_add_bytes(call, file->bytes);
    if (file->next != 0 && call->request.type == MESSAGE_EXPORT) {
        call->request.export.after = SOME_INT(file->next);
        call_send_request(call);
    } else {
        call_save_as(call, file->name);
    }
}
