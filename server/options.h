/* The server's command line. */
#ifndef RACE24_SERVER_OPTIONS_H
#define RACE24_SERVER_OPTIONS_H

#include "program/cli.h"
#include "protocol/settings.h"
#include "server/net/http/hosts.h"

/* The texts point into argv, and are NULL if not given. */
typedef struct {
    const char *program; /* as it was called */
    const char *bind, *data, *host_key, *host_name, *language;
    HostList names; /* in `host_name` */
    int port, auto_start, max_players, max_connections, link_timeout;
    bool no_browser, help, version;
    Configure settings;
} Options;

/* Reads argv from argv[1] on. On failure `error` names the cause, and is safe to print. */
bool options_read(int argc, char *const *argv, Options *options, char error[WORDS_TEXT_SIZE]);

void options_print_help(FILE *out, const CliCommand *const *commands);

#endif
