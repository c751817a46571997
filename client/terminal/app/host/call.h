/* One command being carried out: its row, its arguments, and the requests that it makes, one after
 * another. CONTRIBUTING.md says how to add a command. */
#ifndef RACE24_CLIENT_TERMINAL_APP_HOST_CALL_H
#define RACE24_CLIENT_TERMINAL_APP_HOST_CALL_H

#include "client/terminal/app/host/state.h"
#include "protocol/print/sheet.h"

typedef enum {
    HOST_TAKEN,
    HOST_LATER, /* offer the same line again once something has happened */
    HOST_GRID,  /* show the live grid */
    HOST_SWITCH,
    HOST_QUIT,
} HostStatus;

typedef void CallStep(Call *call);
typedef void CallReply(Call *call, const Ok *reply);

/* Its help is the text "term.host.help.NAME", with _ for a space. A table ends with all zeros. */
typedef struct {
    const char *name, *other_spellings;
    const char *usage;   /* arguments.h says how it fills in the request */
    MessageType type;    /* of the request, which is sent unless `prepare` does something else */
    CallStep *prepare;   /* may be NULL */
    CallReply *show;     /* NULL says "Done" */
    MessageType also[3]; /* other requests that it makes */
    bool raw;            /* `prepare` reads the arguments itself */
    bool prints;         /* `show` prints on call_sheet, so "> FILE" saves that */
} Command;

struct Call {
    Host *host;
    const Command *command;
    Line arguments; /* as typed */
    Message request;
    Message second;   /* of the type `also[0]`; it takes the options that `request` lacks */
    const char *file; /* FILE */
    const char *out;  /* "> FILE" */
    Line subject;     /* the name of whoever or whatever the first argument meant */
    Output bytes;     /* of a file on its way */
    Arena arena;      /* for the requests */
    int64_t now;
    HostStatus status;
    bool settled; /* it has sent, asked, refused or answered, so `request` is not sent for it */

    CallReply *on_reply;
    CallStep *on_yes;                               /* while a question is open */
    bool (*on_other)(Call *call, const char *line); /* true if the line amends the question */
};

/* Frees what the call holds, and leaves it ready for the host's next command. */
void call_reset(Call *call);

void call_say(const Call *call, Style style, Phrase phrase);
void call_refuse(Call *call, Phrase why);
void call_refuse_usage(Call *call);

/* The request's type must stand in the command's row. A refusal ends the call. */
void call_send(Call *call, Message request, CallReply *on_reply);

/* Sends `request`, and has the row's `show` print the reply. */
void call_send_request(Call *call);

/* The next line settles it: "yes" goes on, and anything else drops the call. */
void call_ask(Call *call, Line question, CallStep *on_yes);

/* Where a reply is printed: the host's printer, or `bytes` if it is to be saved. */
Sheet call_sheet(Call *call);

/* Reads `file` into `bytes`. False after refusing. */
bool call_read_file(Call *call, size_t most);

void call_add_bytes(Call *call, Bytes more);

/* Writes `bytes` to a file, after asking if that would replace one. The server's `name` for it is
 * used if the teacher gave none. */
void call_save_as(Call *call, const char *name);

/* A `show` that saves the reply's CSV file, once it has asked for all its pieces. */
void call_save_csv(Call *call, const Ok *reply);

bool command_sends(const Command *command, MessageType type);

#endif
