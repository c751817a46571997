#include "client/terminal/app/host/commands/erase.h"

static void list_loss(const Sheet *sheet, const char *key, int64_t count)
{
    if (count > 0)
        sheet_item(sheet, SAY(sheet->language, key, count).text);
}

static void show_loss(Call *call, const Ok *reply)
{
    const Loss *loss = reply->records ? reply->records->loss : NULL;
    Sheet sheet = call_sheet(call);
    if (!loss)
        return;
    if (call->request.type == MESSAGE_ERASE_OLD &&
        loss->matches + loss->practised + loss->rosters + loss->pupils + loss->outsiders == 0) {
        call_say(call, STYLE_PLAIN, PHRASE("host.old.nothing"));
        return;
    }
    sheet_text(&sheet, SHEET_TEXT, words_get(sheet.language, "term.host.loss"));
    list_loss(&sheet, "host.loss.pupils", loss->pupils);
    list_loss(&sheet, "host.loss.matches", loss->matches);
    list_loss(&sheet, "host.loss.players", loss->players);
    list_loss(&sheet, "host.loss.other_matches", loss->other_matches);
    if (call->request.type == MESSAGE_ERASE && call->request.erase.roster != 0)
        list_loss(&sheet, "host.loss.outsiders", loss->outsiders);
    list_loss(&sheet, "host.loss.practised", loss->practised);
    list_loss(&sheet, "host.loss.rosters", loss->rosters);
    if (call->request.type == MESSAGE_ERASE_OLD)
        list_loss(&sheet, "host.loss.guests", loss->outsiders);
    if (loss->running || loss->playing)
        call_say(call, STYLE_BAD,
                 PHRASE(loss->running ? "host.loss.running" : "host.loss.playing"));
    Line what = call->subject;
    if (call->request.type == MESSAGE_ERASE && call->request.erase.match != 0)
        what = SAY(sheet.language, "print.match", call->request.erase.match);
    call_ask(call,
             what.text[0] ? SAY(sheet.language, "host.erase.ask", what.text)
                          : SAY(sheet.language, "term.host.delete_these"),
             call_send_request);
}

void erase_begin(Call *call)
{
    Message preview = call->request;
    preview.type = call->command->also[0];
    call_send(call, preview, show_loss);
}
