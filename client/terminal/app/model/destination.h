/* A server's address, as people type it or copy it from the projector. */
#ifndef RACE24_CLIENT_TERMINAL_APP_MODEL_DESTINATION_H
#define RACE24_CLIENT_TERMINAL_APP_MODEL_DESTINATION_H

#include "common/text/line.h"

typedef struct {
    char host[256];
    int port;
    char room[32]; /* from a URL; often empty */
} Destination;

/* Reads "lab-3", "10.0.0.5:2424", "fe80::1%eth0", "[::1]:2424", or a URL such as
 * "http://10.0.0.5:2424/?room=AB". */
bool destination_parse(const char *text, Destination *out);

/* "10.0.0.5:2424", "[::1]:2424" */
Line destination_format(const Destination *address);

#endif
