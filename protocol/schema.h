/* The schema as tables, which drive the codec and the reference. */
#ifndef RACE24_PROTOCOL_SCHEMA_H
#define RACE24_PROTOCOL_SCHEMA_H

#include "protocol/message.h"

typedef enum {
    KIND_INT,      /* always there */
    KIND_INT_OR_0, /* absent means 0 */
    KIND_OPT_INT,  /* absent differs from every number */
    KIND_BOOL,
    KIND_FLAG, /* absent means false */
    KIND_OPT_BOOL,
    KIND_TEXT,
    KIND_OPT_TEXT, /* absent is NULL */
    KIND_BYTES,    /* bin, or a string's bytes */
    KIND_INTS,
    KIND_OPT_INTS,
    KIND_TEXTS,
    KIND_OPT_TEXTS,
    KIND_LIST,
    KIND_OPT_LIST,
    KIND_PART,
} FieldKind;

typedef struct Schema Schema;

typedef struct {
    const char *name; /* NULL ends a table */
    size_t name_size;
    FieldKind kind;
    size_t offset;
    const Schema *(*record)(void); /* of a list or a part */
    const char *doc;
} Field;

struct Schema {
    const char *name;
    size_t size;
    const Field *fields;
    const char *doc;
};

typedef enum { SENDER_ANYONE, SENDER_PLAYER, SENDER_HOST, SENDER_SERVER } Sender;

typedef struct {
    const char *name;
    const Schema *(*record)(void);
    Sender sender;
    const char *doc;
} MessageSchema;

/* `type` is any but MESSAGE_UNKNOWN. */
const MessageSchema *schema_of(MessageType type);

/* The type with this name of `size` bytes, or MESSAGE_UNKNOWN. */
MessageType schema_find(const char *name, size_t size);

bool schema_is_required(FieldKind kind);

static inline bool schema_lists_texts(FieldKind kind)
{
    return kind == KIND_TEXTS || kind == KIND_OPT_TEXTS;
}

#endif
