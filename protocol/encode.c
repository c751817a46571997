/* Messages to MessagePack. Encoding cannot fail. */
#include "protocol/codec.h"

#include <assert.h>
#include <msgpack.h>
#include <string.h>

#include "protocol/schema.h"

typedef LIST_OF(void) AnyList;

/* The packet is built in place, behind room for its own header. */
typedef struct {
    char *bytes;
    size_t size, capacity;
} Buffer;

enum { FIRST_BUFFER_BYTES = 128 };

static int append(void *context, const char *bytes, size_t size)
{
    Buffer *buffer = context;
    buffer->bytes = memory_grow(buffer->bytes, &buffer->capacity, buffer->size + size, 1);
    if (size > 0)
        memcpy(buffer->bytes + buffer->size, bytes, size);
    buffer->size += size;
    return 0;
}

static void pack_text(msgpack_packer *packer, const char *text)
{
    assert(text != NULL);
    msgpack_pack_str_with_body(packer, text, strlen(text));
}

static void pack_bool(msgpack_packer *packer, bool truth)
{
    if (truth)
        msgpack_pack_true(packer);
    else
        msgpack_pack_false(packer);
}

/* Lists differ only in their items' type, so any of them can be read by copying. */
static AnyList list_at(const void *value)
{
    AnyList list;
    memcpy(&list, value, sizeof list);
    return list;
}

static const void *pointer_at(const void *value)
{
    const void *pointer;
    memcpy(&pointer, value, sizeof pointer);
    return pointer;
}

static bool is_present(const Field *field, const void *record)
{
    const void *value = (const char *)record + field->offset;
    switch (field->kind) {
    case KIND_INT_OR_0:
        return *(const int64_t *)value != 0;
    case KIND_OPT_INT:
        return ((const OptInt *)value)->set;
    case KIND_FLAG:
        return *(const bool *)value;
    case KIND_OPT_BOOL:
        return ((const OptBool *)value)->set;
    case KIND_OPT_TEXT:
    case KIND_PART:
        return pointer_at(value) != NULL;
    case KIND_OPT_INTS:
    case KIND_OPT_TEXTS:
    case KIND_OPT_LIST:
        return list_at(value).items != NULL;
    default:
        return true;
    }
}

static size_t count_present(const Schema *schema, const void *record)
{
    size_t count = 0;
    for (const Field *field = schema->fields; field->name != NULL; field++)
        count += is_present(field, record);
    return count;
}

static void pack_fields(msgpack_packer *packer, const Schema *schema, const void *record);

static void pack_record(msgpack_packer *packer, const Schema *schema, const void *record)
{
    msgpack_pack_map(packer, count_present(schema, record));
    pack_fields(packer, schema, record);
}

static void pack_list(msgpack_packer *packer, const Field *field, AnyList list)
{
    const Schema *schema = field->record != NULL ? field->record() : NULL;
    msgpack_pack_array(packer, list.count);
    for (size_t i = 0; i < list.count; i++) {
        if (schema != NULL)
            pack_record(packer, schema, (const char *)list.items + i * schema->size);
        else if (schema_lists_texts(field->kind))
            pack_text(packer, ((const char *const *)list.items)[i]);
        else
            msgpack_pack_int64(packer, ((const int64_t *)list.items)[i]);
    }
}

static void pack_value(msgpack_packer *packer, const Field *field, const void *value)
{
    switch (field->kind) {
    case KIND_INT:
    case KIND_INT_OR_0:
        msgpack_pack_int64(packer, *(const int64_t *)value);
        break;
    case KIND_OPT_INT:
        msgpack_pack_int64(packer, ((const OptInt *)value)->value);
        break;
    case KIND_BOOL:
    case KIND_FLAG:
        pack_bool(packer, *(const bool *)value);
        break;
    case KIND_OPT_BOOL:
        pack_bool(packer, ((const OptBool *)value)->value);
        break;
    case KIND_TEXT:
    case KIND_OPT_TEXT:
        pack_text(packer, pointer_at(value));
        break;
    case KIND_BYTES:
        msgpack_pack_bin_with_body(packer, list_at(value).items, list_at(value).count);
        break;
    case KIND_PART:
        pack_record(packer, field->record(), pointer_at(value));
        break;
    default:
        pack_list(packer, field, list_at(value));
    }
}

static void pack_fields(msgpack_packer *packer, const Schema *schema, const void *record)
{
    for (const Field *field = schema->fields; field->name != NULL; field++) {
        if (!is_present(field, record))
            continue;
        msgpack_pack_str_with_body(packer, field->name, field->name_size);
        pack_value(packer, field, (const char *)record + field->offset);
    }
}

Packet *codec_encode(const Message *message)
{
    const MessageSchema *about = schema_of(message->type);
    const Schema *schema = about->record();
    Buffer buffer = {.size = offsetof(Packet, bytes)};
    buffer.bytes = memory_grow(NULL, &buffer.capacity, FIRST_BUFFER_BYTES, 1);
    msgpack_packer packer;
    msgpack_packer_init(&packer, &buffer, append);

    msgpack_pack_map(&packer, 1 + message->id.set + count_present(schema, &message->body));
    pack_text(&packer, "type");
    pack_text(&packer, about->name);
    if (message->id.set) {
        pack_text(&packer, "id");
        msgpack_pack_uint64(&packer, message->id.value);
    }
    pack_fields(&packer, schema, &message->body);

    Packet *packet = (Packet *)(void *)buffer.bytes;
    packet->references = 1;
    packet->translation = NULL;
    packet->is_reply = message->id.set;
    packet->size = buffer.size - offsetof(Packet, bytes);
    return packet;
}

Packet *packet_retain(Packet *packet)
{
    packet->references++;
    return packet;
}

void packet_release(Packet *packet)
{
    while (packet != NULL && --packet->references == 0) {
        Packet *next = packet->translation;
        free(packet);
        packet = next;
    }
}

void packet_add_translation(Packet *packet, int language, Packet *translation)
{
    translation->language = language;
    translation->translation = packet->translation;
    packet->translation = translation;
}

Packet *packet_in_language(Packet *packet, int language)
{
    for (Packet *other = packet->translation; other != NULL; other = other->translation)
        if (other->language == language)
            return other;
    return packet;
}
