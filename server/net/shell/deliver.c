/* Carries out a turn's sends and closes, with one write for each link.
 *
 * A deal to a crowd spends nine tenths of its time in the kernel's writes, so two threads share
 * them. They take only the plain case, and change nothing but their own Delivery. Whatever they
 * leave, such as the rest of a short write, the loop then does in the usual way. */
#include <stdatomic.h>
#include <string.h>

#include "server/net/shell/connection.h"

enum { TAKEN_AT_ONCE = 16 };

typedef struct {
    Shell *shell;
    const Effects *effects;
    atomic_size_t taken; /* of the shell's deliveries */
} Rush;

/* Threads each link's effects into a chain, in their order. */
static void sort_by_link(Shell *shell, const Effects *effects)
{
    shell->deliveries.count = 0;
    shell->chain.items = memory_grow(shell->chain.items, &shell->chain.capacity, effects->count + 1,
                                     sizeof *shell->chain.items);
    for (uint32_t number = 1; number <= effects->count; number++) {
        const Effect *effect = &effects->items[number - 1];
        bool is_for_link = effect->kind == EFFECT_SEND || effect->kind == EFFECT_CLOSE;
        Connection *link = is_for_link ? connection_find(shell, effect->link) : NULL;
        if (!link)
            continue;
        if (link->delivery >= shell->deliveries.count ||
            shell->deliveries.items[link->delivery].link != link) {
            link->delivery = (uint32_t)shell->deliveries.count;
            ARRAY_PUSH(shell->deliveries, (Delivery){.link = link, .first = number});
        } else {
            shell->chain.items[shell->deliveries.items[link->delivery].last] = number;
        }
        shell->deliveries.items[link->delivery].last = number;
        shell->chain.items[number] = 0;
    }
}

/* Returns the size, or 0 if the link is to be closed or the messages do not fit. */
static size_t gather(const Rush *rush, const Delivery *delivery, uint8_t out[WRITE_BYTES])
{
    size_t size = 0;
    for (uint32_t number = delivery->first; number; number = rush->shell->chain.items[number]) {
        const Effect *effect = &rush->effects->items[number - 1];
        if (effect->kind != EFFECT_SEND ||
            size + PACKET_HEADER_MAX_BYTES + effect->packet->size > WRITE_BYTES)
            return 0;
        size += output_header(delivery->link, effect->packet, out + size);
        memcpy(out + size, effect->packet->bytes, effect->packet->size);
        size += effect->packet->size;
    }
    return size;
}

/* libuv's own writes belong to the loop's thread. An error will come again when it tries. */
static void write_plainly(const Rush *rush, Delivery *delivery, uint8_t buffer[WRITE_BYTES])
{
    const Connection *link = delivery->link;
    if (link->stage != STAGE_MEMBER || link->backlog)
        return;
    size_t size = gather(rush, delivery, buffer);
    ssize_t written = size > 0 ? send(link->socket, (const char *)buffer, (int)size, 0) : 0;
    if (written <= 0)
        return;
    delivery->written = (uint32_t)written;
    delivery->done = (size_t)written == size;
}

static void write_share(void *context, bool on_partner)
{
    Rush *rush = context;
    Shell *shell = rush->shell;
    uint8_t *buffer = on_partner ? shell->partner_output : shell->output;
    size_t count = shell->deliveries.count;
    for (size_t first; (first = atomic_fetch_add(&rush->taken, TAKEN_AT_ONCE)) < count;)
        for (size_t i = first; i < first + TAKEN_AT_ONCE && i < count; i++)
            write_plainly(rush, &shell->deliveries.items[i], buffer);
}

static void finish(Shell *shell, const Effects *effects, const Delivery *delivery)
{
    Connection *link = delivery->link;
    connection_check_welcome(link);
    shell->output_written = delivery->written;
    for (uint32_t number = delivery->first; number; number = shell->chain.items[number]) {
        const Effect *effect = &effects->items[number - 1];
        if (effect->kind == EFFECT_SEND)
            output_packet(link, effect->packet);
        else
            connection_finish(link);
    }
    output_flush(link);
}

void deliver_effects(Shell *shell, const Effects *effects)
{
    sort_by_link(shell, effects);
    if (shell->deliveries.count >= SHARED_WRITES_FROM)
        partner_share(&shell->partner, write_share, &(Rush){shell, effects, 0});
    for (size_t i = 0; i < shell->deliveries.count; i++)
        if (!shell->deliveries.items[i].done)
            finish(shell, effects, &shell->deliveries.items[i]);
}
