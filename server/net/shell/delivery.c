#include "server/net/shell/delivery.h"

#include <string.h>

#include "server/net/shell/output.h"

static Delivery *numbered(const Deliveries *deliveries, uint64_t number)
{
    return &deliveries->waiting.items[number - 1 - deliveries->dropped];
}

static void mark_done(Delivery *delivery)
{
    packet_release(delivery->packet);
    *delivery = (Delivery){0};
}

static void write_due(Connection *connection)
{
    uint64_t number = connection->first_due;
    connection->first_due = connection->last_due = 0;
    while (number != 0) {
        Delivery *delivery = numbered(&connection->all->deliveries, number);
        if (delivery->packet)
            output_packet(connection, delivery->packet);
        else
            output_finish(connection);
        number = delivery->next;
        mark_done(delivery);
    }
    output_flush(connection);
}

static void add(Connection *connection, Packet *packet)
{
    Deliveries *deliveries = &connection->all->deliveries;
    ARRAY_PUSH(deliveries->waiting, (Delivery){connection->link, .packet = packet});
    uint64_t number = deliveries->dropped + deliveries->waiting.count;
    *(connection->last_due ? &numbered(deliveries, connection->last_due)->next
                           : &connection->first_due) = number;
    connection->last_due = number;
}

void delivery_take(Connections *all, const Effects *effects)
{
    for (size_t i = 0; i < effects->count; i++) {
        const Effect *effect = &effects->items[i];
        bool sends = effect->kind == EFFECT_SEND;
        Connection *connection =
            sends || effect->kind == EFFECT_CLOSE ? connections_find(all, effect->link) : NULL;
        if (connection) {
            connection_ask_role(connection);
            add(connection, sends ? packet_retain(effect->packet) : NULL);
        }
    }
    for (size_t i = 0; i < effects->count; i++) {
        const Effect *effect = &effects->items[i];
        Connection *asker = effect->kind == EFFECT_SEND && effect->packet->is_reply
                                ? connections_find(all, effect->link)
                                : NULL;
        if (asker)
            write_due(asker);
    }
}

static size_t count_left(const Deliveries *deliveries)
{
    return deliveries->waiting.count - deliveries->done;
}

void delivery_go_on(Connections *all)
{
    Deliveries *deliveries = &all->deliveries;
    size_t most_left = (size_t)connections_count(all) * DELIVERIES_A_CONNECTION_MAX;
    for (int writes = 0; count_left(deliveries) > (writes < WRITES_A_TURN ? 0 : most_left);) {
        Delivery *first = &deliveries->waiting.items[deliveries->done++];
        Connection *connection = first->link ? connections_find(all, first->link) : NULL;
        if (connection)
            write_due(connection);
        else
            mark_done(first);
        writes += connection != NULL;
    }
    if (deliveries->done <= count_left(deliveries))
        return;
    Delivery *items = deliveries->waiting.items;
    deliveries->waiting.count -= deliveries->done;
    memmove(items, items + deliveries->done, deliveries->waiting.count * sizeof *items);
    deliveries->dropped += deliveries->done;
    deliveries->done = 0;
}

bool delivery_is_waiting(const Connections *all)
{
    return count_left(&all->deliveries) > 0;
}

void delivery_finish(Connection *connection)
{
    if (connection->link != 0)
        write_due(connection);
    output_finish(connection);
}
