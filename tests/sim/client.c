/* Drives a session over wires, as client/terminal/io/uplink.c does over sockets. A pupil's session
 * belongs to the terminal's model; the teacher and the projector keep their snapshots here. */
#include <stdio.h>

#include "tests/sim/sim.h"

static void forget_grid(Client *client)
{
    while (client->grid.count > 0)
        packet_release(client->grid.items[--client->grid.count].packet);
}

static void keep_row(Client *client, const SeatRow *row)
{
    Packet *packet = codec_encode(&(Message){MESSAGE_SEATS, .seats = {.rows = {row, 1}}});
    for (size_t i = 0; i < client->grid.count; i++) {
        if (client->grid.items[i].player == row->player) {
            packet_release(client->grid.items[i].packet);
            client->grid.items[i].packet = packet;
            return;
        }
    }
    ARRAY_PUSH(client->grid, (GridRow){row->player, packet});
}

static void hear(void *owner, const SessionEvent *event)
{
    Client *client = owner;
    const Message *message = event->message;
    if (message == NULL)
        return;
    if (message->type == MESSAGE_CONSOLE) {
        client->console = message->console;
        session_keep(event, &client->console_arena);
    } else if (message->type == MESSAGE_SEATS) {
        if (message->seats.reset)
            forget_grid(client);
        for (size_t i = 0; i < message->seats.rows.count; i++)
            keep_row(client, &message->seats.rows.items[i]);
    } else if (message->type == MESSAGE_HISTORY) {
        for (size_t i = 0; i < message->history.entries.count; i++)
            attempts_merge(&client->view->attempts, &message->history.entries.items[i]);
    } else {
        room_view_keep(client->view, event);
    }
}

static void hang_up(Sim *sim, Client *client)
{
    if (client->wire == NULL)
        return;
    pipe_end(sim, &client->wire->up);
    client->wire->client = NULL;
    client->wire = NULL;
}

static void forget_all(Client *client)
{
    if (client->model != NULL)
        model_free(client->model);
    session_free(&client->own_session);
    room_view_free(&client->own_view);
    arena_free(&client->console_arena);
    client->own_view = (RoomView){0};
    client->console = (Console){0};
    forget_grid(client);
}

void client_restart(Sim *sim, Client *client, Hello hello)
{
    Arena arena = {0};
    uint64_t seed = (uint64_t)sim_below(sim, INT64_MAX);
    hello.room = arena_copy_text(&arena, hello.room);
    hello.token = arena_copy_text(&arena, hello.token);
    /* Released clients make none. */
    char nonce[24];
    snprintf(nonce, sizeof nonce, "%020" PRIu64, seed);
    bool makes_nonce = client->kind == CLIENT_PUPIL && hello.token == NULL && seed % 4 != 0;
    hello.nonce = arena_copy_text(&arena, hello.nonce == NULL && makes_nonce ? nonce : hello.nonce);
    hang_up(sim, client);
    forget_all(client);
    if (client->kind == CLIENT_PUPIL) {
        client->model = model_new(&hello, seed);
        client->session = &client->model->session;
        client->view = &client->model->room;
    } else {
        hello.role = client->kind == CLIENT_TEACHER ? "host" : "screen";
        hello.key = client->kind == CLIENT_TEACHER ? HOST_KEY : NULL;
        session_init(&client->own_session, &hello, seed, hear, client);
        client->session = &client->own_session;
        client->view = &client->own_view;
    }
    client->wake_at = sim->now;
    arena_free(&arena);
}

Client *client_new(Sim *sim, ClientKind kind)
{
    Client *client = memory_new(1, sizeof *client);
    client->kind = kind;
    client->number = (int)sim->clients.count;
    ARRAY_PUSH(sim->clients, client);
    client_restart(sim, client, (Hello){.name = pupil_name(client->number)});
    client->act_at = client->wake_at = sim->now + sim_below(sim, sim_chance(sim, 8) ? 20000 : 500);
    return client;
}

static void open_wire(Sim *sim, Client *client)
{
    if (sim->server.game == NULL || outage_cuts_off(sim, client)) {
        session_disconnected(client->session, sim->now);
        return;
    }
    client->wire = wire_new(sim, client);
    sim_trace(sim, "client %d opens link %" PRIu64, client->number, client->wire->link);
    session_connected(client->session, sim->now);
}

static void obey_session(Sim *sim, Client *client)
{
    Packet *packet;
    for (SessionOrder order; (order = session_next(client->session, sim->now, &packet));) {
        if (order == SESSION_OPEN) {
            open_wire(sim, client);
        } else if (order == SESSION_CLOSE) {
            hang_up(sim, client);
        } else {
            wire_write(sim, client->wire, &client->wire->up, packet);
            if (client->session->status == SESSION_ONLINE &&
                sim_chance(sim, sim->weather.duplicate))
                wire_write(sim, client->wire, &client->wire->up, packet);
            packet_release(packet);
        }
    }
    client->wake_at = session_deadline(client->session);
}

static void take_frame(Sim *sim, Wire *wire, Bytes frame)
{
    session_receive(wire->client->session, frame, sim->now);
}

void client_turn(Sim *sim, Client *client)
{
    Wire *wire = client->wire;
    if (wire != NULL && wire->down.due <= sim->now &&
        !pipe_deliver(sim, wire, &wire->down, take_frame)) {
        hang_up(sim, client);
        session_disconnected(client->session, sim->now);
    }
    obey_session(sim, client);
    if (client->act_at > sim->now)
        return;
    if (client->kind == CLIENT_PUPIL)
        pupil_act(sim, client);
    else
        teacher_act(sim, client);
    obey_session(sim, client);
}

int64_t client_due(const Client *client)
{
    int64_t due = earlier_of(client->act_at, client->wake_at);
    return client->wire != NULL ? earlier_of(due, client->wire->down.due) : due;
}

bool client_is_up_to_date(const Client *client)
{
    const Wire *wire = client->wire;
    return client->session->status == SESSION_ONLINE && wire->served && wire->down.due == NEVER;
}

void client_free(Client *client)
{
    if (client->wire != NULL)
        client->wire->client = NULL;
    forget_all(client);
    packet_release(client->old_answer);
    free(client->grid.items);
    free(client);
}
