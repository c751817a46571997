#include "protocol/schema.h"

#include <assert.h>
#include <string.h>

static const Schema *schema_Nothing(void)
{
    static const Field none[] = {{0}};
    static const Schema schema = {"Nothing", sizeof(Nothing), none, ""};
    return &schema;
}

/* Each record's table lives in a function, where `Self` can name the record's type. */
/* clang-format off */
#define ROW(KIND, name, record, doc) \
    {#name, sizeof #name - 1, KIND, offsetof(Self, name), record, doc},
#define RECORD(Name, doc) \
    static const Schema *schema_##Name(void) { \
        typedef Name Self; \
        static const char about[] = {doc}; \
        static const Field fields[] = {
#define FIELD(KIND, name, doc) ROW(KIND_##KIND, name, NULL, doc)
#define LIST(Name, name, doc) ROW(KIND_LIST, name, schema_##Name, doc)
#define OPT_LIST(Name, name, doc) ROW(KIND_OPT_LIST, name, schema_##Name, doc)
#define PART(Name, name, doc) ROW(KIND_PART, name, schema_##Name, doc)
#define END(Name) \
            {0}}; \
        static const Schema schema = {#Name, sizeof(Self), fields, about}; \
        return &schema; \
    }
#define MESSAGE(UPPER, lower, Name, SENDER, doc)
#include "protocol/schema/all.def"

static const MessageSchema messages[MESSAGE_TYPE_COUNT] = {
#define MESSAGE(UPPER, lower, Name, SENDER, doc) \
    [MESSAGE_##UPPER] = {#lower, schema_##Name, SENDER_##SENDER, doc},
#include "protocol/schema/messages.def"
};

static const char *const result_names[] = {
#define RESULT(UPPER, lower, doc) #lower,
#include "protocol/schema/codes.def"
    "unknown"};

static const char *const code_names[] = {
#define CODE(UPPER, lower, doc) #lower,
#include "protocol/schema/codes.def"
    "unknown"};
/* clang-format on */

const MessageSchema *schema_of(MessageType type)
{
    assert(type > MESSAGE_UNKNOWN && type < MESSAGE_TYPE_COUNT);
    return &messages[type];
}

MessageType schema_find(const char *name, size_t size)
{
    for (int type = MESSAGE_UNKNOWN + 1; type < MESSAGE_TYPE_COUNT; type++) {
        const char *known = messages[type].name;
        if (size > 0 && known[0] == name[0] && strlen(known) == size &&
            memcmp(known, name, size) == 0)
            return (MessageType)type;
    }
    return MESSAGE_UNKNOWN;
}

bool schema_is_required(FieldKind kind)
{
    return kind == KIND_INT || kind == KIND_BOOL || kind == KIND_TEXT || kind == KIND_BYTES ||
           kind == KIND_INTS || kind == KIND_TEXTS || kind == KIND_LIST;
}

static int find_name(const char *const *names, int count, const char *name)
{
    for (int i = 0; name != NULL && i < count; i++)
        if (strcmp(names[i], name) == 0)
            return i;
    return count;
}

const char *result_name(Result result)
{
    return result_names[result];
}

Result result_named(const char *name)
{
    return (Result)find_name(result_names, RESULT_UNKNOWN, name);
}

const char *code_name(Code code)
{
    return code_names[code];
}

Code code_named(const char *name)
{
    return (Code)find_name(code_names, CODE_UNKNOWN, name);
}
