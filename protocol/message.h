/* Every message as a C struct, made from protocol/schema/. A message owns nothing: a built one
 * points at its builder's memory, and a decoded one into the arena given to the codec. */
#ifndef RACE24_PROTOCOL_MESSAGE_H
#define RACE24_PROTOCOL_MESSAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PROTOCOL_VERSION = 1, PROTOCOL_DEFAULT_PORT = 2424 };

typedef struct {
    bool set;
    int64_t value;
} OptInt;

typedef struct {
    bool set;
    bool value;
} OptBool;

typedef struct {
    bool set;
    uint64_t value;
} RequestId;

#define SOME_INT(number) ((OptInt){true, (number)})
#define SOME_BOOL(truth) ((OptBool){true, (truth)})

/* All lists have this shape. An optional one is absent while `items` is NULL. */
#define LIST_OF(Type)      \
    struct {               \
        Type const *items; \
        size_t count;      \
    }

typedef LIST_OF(int64_t) IntList;
typedef LIST_OF(const char *) TextList;
typedef LIST_OF(uint8_t) Bytes;

/* The C type of each kind of field; schema.h says what the kinds mean. */
#define TYPE_OF_INT int64_t
#define TYPE_OF_INT_OR_0 int64_t
#define TYPE_OF_OPT_INT OptInt
#define TYPE_OF_BOOL bool
#define TYPE_OF_FLAG bool
#define TYPE_OF_OPT_BOOL OptBool
#define TYPE_OF_TEXT const char *
#define TYPE_OF_OPT_TEXT const char *
#define TYPE_OF_BYTES Bytes
#define TYPE_OF_INTS IntList
#define TYPE_OF_OPT_INTS IntList
#define TYPE_OF_TEXTS TextList
#define TYPE_OF_OPT_TEXTS TextList

/* The body of a message that has no fields. */
typedef struct {
    char unused;
} Nothing;

/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names of types and members. */
#define RECORD(Name, doc) typedef struct {
#define FIELD(KIND, name, doc) TYPE_OF_##KIND name;
#define LIST(Name, name, doc) LIST_OF(Name) name;
#define OPT_LIST(Name, name, doc) LIST_OF(Name) name;
#define PART(Name, name, doc) const Name *name;
#define END(Name) } Name;
#define MESSAGE(UPPER, lower, Name, SENDER, doc)
#include "protocol/schema/all.def"

typedef enum {
    MESSAGE_UNKNOWN,
#define MESSAGE(UPPER, lower, Name, SENDER, doc) MESSAGE_##UPPER,
#include "protocol/schema/messages.def"
    MESSAGE_TYPE_COUNT
} MessageType;

typedef struct {
    MessageType type;
    RequestId id; /* of a request, and of its reply */
    union {
        Nothing body; /* where every body starts */
#define MESSAGE(UPPER, lower, Name, SENDER, doc) Name lower;
#include "protocol/schema/messages.def"
    };
} Message;
/* NOLINTEND(bugprone-macro-parentheses) */

typedef enum {
#define RESULT(UPPER, lower, doc) RESULT_##UPPER,
#include "protocol/schema/codes.def"
    RESULT_UNKNOWN
} Result;

typedef enum {
#define CODE(UPPER, lower, doc) CODE_##UPPER,
#include "protocol/schema/codes.def"
    CODE_UNKNOWN
} Code;
/* clang-format on */

/* Between the enums and their words on the wire. Other words, and NULL, give ..._UNKNOWN. */
const char *result_name(Result result);
Result result_named(const char *name);
const char *code_name(Code code);
Code code_named(const char *name);

#endif
