/* MessagePack from an untrusted peer to messages. msgpack-c lets bad UTF-8 and repeated keys
 * through, and its strings point into the input, so all three are dealt with here. */
#include "protocol/codec.h"

#include <assert.h>
#include <msgpack.h>
#include <string.h>

#include "common/text/text.h"
#include "protocol/limits.h"
#include "protocol/schema.h"

typedef struct {
    Arena *arena;
    const char *bad_field; /* the innermost one */
} Reader;

typedef LIST_OF(void) AnyList;

enum { ZONE_BYTES = 512, SUBSTITUTE = 0x1a, FIELDS_MAX = 64 };

static bool refuse(Reader *reader, const char *field)
{
    if (reader->bad_field == NULL)
        reader->bad_field = field;
    return false;
}

static bool is_key(const msgpack_object *key, const char *name, size_t size)
{
    return key->type == MSGPACK_OBJECT_STR && key->via.str.size == size &&
           memcmp(key->via.str.ptr, name, size) == 0;
}

/* Finds a key's value; nil counts as absent. False if the key stands twice. */
static bool look_up(const msgpack_object_map *map, const char *name, size_t size,
                    const msgpack_object **value)
{
    int seen = 0;
    *value = NULL;
    for (uint32_t i = 0; i < map->size; i++) {
        if (!is_key(&map->ptr[i].key, name, size))
            continue;
        seen++;
        if (map->ptr[i].val.type != MSGPACK_OBJECT_NIL)
            *value = &map->ptr[i].val;
    }
    return seen <= 1;
}

static bool read_int(const msgpack_object *object, int64_t *out)
{
    switch (object->type) {
    case MSGPACK_OBJECT_POSITIVE_INTEGER:
        *out = (int64_t)(object->via.u64 & INT64_MAX);
        return object->via.u64 <= INT64_MAX;
    case MSGPACK_OBJECT_NEGATIVE_INTEGER:
        *out = object->via.i64;
        return true;
    case MSGPACK_OBJECT_FLOAT32:
    case MSGPACK_OBJECT_FLOAT64:
        /* Some JavaScript encoders write every large whole number as a float. */
        if (!(object->via.f64 >= -0x1p53 && object->via.f64 <= 0x1p53))
            return false;
        *out = (int64_t)object->via.f64;
        return (double)*out == object->via.f64;
    default:
        return false;
    }
}

static bool read_id(const msgpack_object *object, RequestId *id)
{
    int64_t number;
    if (object->type == MSGPACK_OBJECT_POSITIVE_INTEGER)
        *id = (RequestId){true, object->via.u64};
    else if (read_int(object, &number) && number >= 0)
        *id = (RequestId){true, (uint64_t)number};
    return id->set;
}

static bool read_bool(const msgpack_object *object, bool *out)
{
    *out = object->type == MSGPACK_OBJECT_BOOLEAN && object->via.boolean;
    return object->type == MSGPACK_OBJECT_BOOLEAN;
}

static char *copy_bytes(Reader *reader, const char *bytes, size_t size)
{
    char *copy = arena_new(reader->arena, size + 1, 1);
    return size == 0 ? copy : memcpy(copy, bytes, size);
}

/* A NUL would cut the text short, so it becomes another control character. */
static bool read_text(Reader *reader, const msgpack_object *object, const char **out)
{
    if (object->type != MSGPACK_OBJECT_STR)
        return false;
    size_t size = object->via.str.size;
    char *text = copy_bytes(reader, object->via.str.ptr, size);
    for (char *nul = text; (nul += strlen(nul)) < text + size;)
        *nul = SUBSTITUTE;
    *out = text;
    return text_is_utf8(text, size);
}

static bool read_bytes(Reader *reader, const msgpack_object *object, Bytes *out)
{
    if (object->type != MSGPACK_OBJECT_BIN && object->type != MSGPACK_OBJECT_STR)
        return false;
    bool binary = object->type == MSGPACK_OBJECT_BIN;
    const char *bytes = binary ? object->via.bin.ptr : object->via.str.ptr;
    out->count = binary ? object->via.bin.size : object->via.str.size;
    out->items = (const uint8_t *)copy_bytes(reader, bytes, out->count);
    return true;
}

static bool read_record(Reader *reader, const Schema *schema, const msgpack_object *object,
                        void *record);

static bool read_list(Reader *reader, const Field *field, const msgpack_object *object, void *out)
{
    if (object->type != MSGPACK_OBJECT_ARRAY)
        return false;
    const Schema *schema = field->record != NULL ? field->record() : NULL;
    size_t plain_size = schema_lists_texts(field->kind) ? sizeof(char *) : sizeof(int64_t);
    size_t size = schema != NULL ? schema->size : plain_size;
    size_t count = object->via.array.size;
    char *items = arena_new(reader->arena, count, size);
    memcpy(out, &(AnyList){items, count}, sizeof(AnyList));

    bool read = true;
    for (size_t i = 0; read && i < count; i++) {
        const msgpack_object *item = &object->via.array.ptr[i];
        void *slot = items + i * size;
        if (schema != NULL)
            read = read_record(reader, schema, item, slot);
        else if (schema_lists_texts(field->kind))
            read = read_text(reader, item, slot);
        else
            read = read_int(item, slot);
    }
    return read;
}

static bool read_part(Reader *reader, const Schema *schema, const msgpack_object *object, void *out)
{
    void *record = arena_new(reader->arena, 1, schema->size);
    memcpy(out, &record, sizeof record);
    return read_record(reader, schema, object, record);
}

static bool read_value(Reader *reader, const Field *field, const msgpack_object *object, void *out)
{
    switch (field->kind) {
    case KIND_INT:
    case KIND_INT_OR_0:
        return read_int(object, out);
    case KIND_OPT_INT:
        ((OptInt *)out)->set = true;
        return read_int(object, &((OptInt *)out)->value);
    case KIND_BOOL:
    case KIND_FLAG:
        return read_bool(object, out);
    case KIND_OPT_BOOL:
        ((OptBool *)out)->set = true;
        return read_bool(object, &((OptBool *)out)->value);
    case KIND_TEXT:
    case KIND_OPT_TEXT:
        return read_text(reader, object, out);
    case KIND_BYTES:
        return read_bytes(reader, object, out);
    case KIND_PART:
        return read_part(reader, field->record(), object, out);
    default:
        return read_list(reader, field, object, out);
    }
}

/* The field that a key names, or NULL. Keys mostly come in the schema's order, so the search starts
 * at `from`. */
static const Field *field_of(const Schema *schema, const msgpack_object *key, const Field *from)
{
    for (const Field *field = from; field->name != NULL; field++)
        if (is_key(key, field->name, field->name_size))
            return field;
    for (const Field *field = schema->fields; field < from; field++)
        if (is_key(key, field->name, field->name_size))
            return field;
    return NULL;
}

static bool read_record(Reader *reader, const Schema *schema, const msgpack_object *object,
                        void *record)
{
    if (object->type != MSGPACK_OBJECT_MAP)
        return false;
    const msgpack_object *values[FIELDS_MAX];
    uint64_t seen = 0, repeated = 0; /* a bit for each field */
    const Field *next = schema->fields;
    for (uint32_t i = 0; i < object->via.map.size; i++) {
        const Field *field = field_of(schema, &object->via.map.ptr[i].key, next);
        if (field == NULL)
            continue;
        ptrdiff_t place = field - schema->fields;
        assert(place < FIELDS_MAX);
        repeated |= seen & UINT64_C(1) << place;
        seen |= UINT64_C(1) << place;
        values[place] = &object->via.map.ptr[i].val;
        next = field + 1;
    }
    for (const Field *field = schema->fields; field->name != NULL;
         field++, seen >>= 1, repeated >>= 1) {
        const msgpack_object *value = seen & 1 ? values[field - schema->fields] : NULL;
        bool absent = value == NULL || value->type == MSGPACK_OBJECT_NIL;
        if (repeated & 1 ||
            (absent ? schema_is_required(field->kind)
                    : !read_value(reader, field, value, (char *)record + field->offset)))
            return refuse(reader, field->name);
    }
    return true;
}

static Decoded read_message(const msgpack_object *object, Arena *arena, Message *message)
{
    if (object->type != MSGPACK_OBJECT_MAP)
        return (Decoded){DECODE_BAD_FRAME, NULL};
    const msgpack_object *id, *type;
    if (!look_up(&object->via.map, "id", 2, &id) || (id != NULL && !read_id(id, &message->id)))
        return (Decoded){DECODE_BAD_FIELD, "id"};
    if (!look_up(&object->via.map, "type", 4, &type) || type == NULL ||
        type->type != MSGPACK_OBJECT_STR)
        return (Decoded){DECODE_BAD_FIELD, "type"};

    message->type = schema_find(type->via.str.ptr, type->via.str.size);
    if (message->type == MESSAGE_UNKNOWN)
        return (Decoded){DECODE_UNKNOWN_TYPE, NULL};
    Reader reader = {.arena = arena};
    if (!read_record(&reader, schema_of(message->type)->record(), object, &message->body))
        return (Decoded){DECODE_BAD_FIELD, reader.bad_field};
    return (Decoded){DECODE_OK, NULL};
}

/* A walk over MessagePack's lengths that allocates nothing. msgpack-c allocates a container at
 * the size that it claims, so five bytes could ask for 8 GiB: it gets only what passes here. */
typedef struct {
    const uint8_t *at, *end;
} Cursor;

/* What follows a tag from 0xc0 to 0xdf: a length of `width` bytes, which counts bytes, or values
 * if `values_each` is set; and `fixed` more bytes. */
typedef struct {
    uint8_t width, fixed, values_each;
} Layout;

enum { FIRST_TAG = 0xc0, UNUSED_TAG = 0xc1, LAST_TAG = 0xdf };

static const Layout layouts[] = {
    {0, 0, 0}, {0, 0, 0}, {0, 0, 0}, {0, 0, 0},             /* nil, unused, false, true */
    {1, 0, 0}, {2, 0, 0}, {4, 0, 0},                        /* bin */
    {1, 1, 0}, {2, 1, 0}, {4, 1, 0},                        /* ext */
    {0, 4, 0}, {0, 8, 0},                                   /* float */
    {0, 1, 0}, {0, 2, 0}, {0, 4, 0}, {0, 8, 0},             /* uint */
    {0, 1, 0}, {0, 2, 0}, {0, 4, 0}, {0, 8, 0},             /* int */
    {0, 2, 0}, {0, 3, 0}, {0, 5, 0}, {0, 9, 0}, {0, 17, 0}, /* fixext */
    {1, 0, 0}, {2, 0, 0}, {4, 0, 0},                        /* str */
    {2, 0, 1}, {4, 0, 1},                                   /* array */
    {2, 0, 2}, {4, 0, 2},                                   /* map */
};

static bool skip_bytes(Cursor *cursor, uint64_t count)
{
    if (count > (uint64_t)(cursor->end - cursor->at))
        return false;
    cursor->at += count;
    return true;
}

static bool skip_value(Cursor *cursor, int depth);

static bool skip_values(Cursor *cursor, uint64_t count, int depth)
{
    if (depth >= FRAME_MAX_DEPTH)
        return false;
    for (uint64_t i = 0; i < count; i++)
        if (!skip_value(cursor, depth + 1))
            return false;
    return true;
}

static bool skip_value(Cursor *cursor, int depth)
{
    if (cursor->at == cursor->end)
        return false;
    uint64_t tag = *cursor->at++;
    if (tag < 0x80 || tag > LAST_TAG)
        return true; /* fixint */
    if (tag < 0x90)
        return skip_values(cursor, 2 * (tag & 0x0f), depth); /* fixmap */
    if (tag < 0xa0)
        return skip_values(cursor, tag & 0x0f, depth); /* fixarray */
    if (tag < FIRST_TAG)
        return skip_bytes(cursor, tag & 0x1f); /* fixstr */

    Layout layout = layouts[tag - FIRST_TAG];
    const uint8_t *digits = cursor->at;
    if (tag == UNUSED_TAG || !skip_bytes(cursor, layout.width))
        return false;
    uint64_t length = 0;
    for (int i = 0; i < layout.width; i++)
        length = length << 8 | digits[i];
    if (layout.values_each > 0)
        return skip_values(cursor, length * layout.values_each, depth);
    return skip_bytes(cursor, length + layout.fixed);
}

/* Whether the bytes are exactly one whole value, nested at most FRAME_MAX_DEPTH deep. */
static bool outline_is_sound(const uint8_t *bytes, size_t size)
{
    if (size == 0)
        return false;
    Cursor cursor = {bytes, bytes + size};
    return skip_value(&cursor, 0) && cursor.at == cursor.end;
}

Decoded codec_decode(const uint8_t *bytes, size_t size, Arena *arena, Message *message)
{
    Decoded decoded = {DECODE_BAD_FRAME, NULL};
    memset(message, 0, sizeof *message);
    msgpack_zone zone;
    if (!outline_is_sound(bytes, size) || !msgpack_zone_init(&zone, ZONE_BYTES))
        return decoded;
    msgpack_object object;
    if (msgpack_unpack((const char *)bytes, size, NULL, &zone, &object) == MSGPACK_UNPACK_SUCCESS)
        decoded = read_message(&object, arena, message);
    msgpack_zone_destroy(&zone);
    return decoded;
}
