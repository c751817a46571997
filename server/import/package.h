/* A zip archive of XML parts, as both kinds of workbook are, read within limits. */
#ifndef RACE24_SERVER_IMPORT_PACKAGE_H
#define RACE24_SERVER_IMPORT_PACKAGE_H

#include "common/text/words.h"
#include "protocol/message.h"

typedef struct Package Package;

/* Names come without their namespace's prefix. `close` also gets the name. */
typedef struct {
    void (*open)(void *context, const char *name, const char **attributes);
    void (*close)(void *context, const char *name);
    void (*text)(void *context, const char *text, int length);
} PartHandlers;

/* Never NULL: a damaged archive has no parts. `file` must outlive it. */
Package *package_open(Bytes file);

/* Frees it. False, with the first cause, if anything failed. */
bool package_close(Package *package, Phrase *why);

bool package_has(Package *package, const char *path);

/* Sends a part through the handlers, unless something has failed. A missing part is a failure. */
void package_read(Package *package, const char *path, const PartHandlers *handlers, void *context);

/* For handlers. An attribute is found by its name without a prefix, and is "" if it is missing. */
const char *package_attribute(const char **attributes, const char *name);
void package_fail(Package *package, Phrase why);

/* Counts what a part unfolds to, such as a repeated row, against WORKBOOK_MAX_BYTES. */
bool package_spend(Package *package, uint64_t bytes);

#endif
