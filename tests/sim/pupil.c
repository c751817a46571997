/* A pupil at the terminal's model: mostly playing, and sometimes doing what pupils do. */
#include <stdio.h>

#include "common/maths/judge.h"
#include "protocol/cards.h"
#include "tests/sim/sim.h"

const char *pupil_name(int number)
{
    static const char *const names[PUPIL_NAMES] = {"Ana", "Bo",  "Zoe",   "O'Dea", "李雷",
                                                   "Zoë", "Gus", "Hal",   "Ida",   "ana",
                                                   "Kit", "Lu",  "O’Dea", "Bô"};
    return names[(size_t)number % COUNT_OF(names)];
}

static const Study *study_of(Sim *sim, const Puzzle *puzzle)
{
    uint64_t rules = hash_pair(puzzle->edition, puzzle->rules.banned);
    uint64_t key = hash_pair(hash_pair(hand_key(&puzzle->hand), (uint64_t)puzzle->target), rules);
    Study *study = index_get(&sim->studies, key);
    if (study == NULL) {
        study = arena_new(&sim->ledger.arena, 1, sizeof *study);
        study_puzzle(puzzle, study);
        index_put(&sim->studies, key, study);
    }
    return study;
}

/* Keeps the request, to send it again when its round is long gone. */
static void submit(Sim *sim, Client *client, const char *text)
{
    const Session *session = client->session;
    size_t before = session->request_count;
    model_submit(client->model, text);
    if (session->request_count > before && (client->old_answer == NULL || sim_chance(sim, 4))) {
        packet_release(client->old_answer);
        client->old_answer = packet_retain(session->requests[before].packet);
    }
}

static void name_last_step(Sim *sim, Client *client, const Puzzle *puzzle, const char *solution)
{
    Expr expr;
    ExprStep steps[EXPR_MAX_NUMBERS - 1];
    char text[EXPR_STEP_SIZE];
    if (!judge_read(puzzle, solution, &expr) || expr.count == 1)
        return;
    expr_print_step(&steps[expr_steps(&expr, steps) - 1], text, sizeof text);
    model_submit(client->model, sim_chance(sim, 8) ? "5+5" : text);
}

static void solve(Sim *sim, Client *client)
{
    Model *model = client->model;
    Puzzle puzzle = puzzle_shown(&model->room.state);
    /* Where near answers count, a pupil may settle for one. */
    if (puzzle.rules.near > 0 && sim_chance(sim, 2))
        puzzle.target += sim_chance(sim, 2) ? 3 : -8;
    const Study *study = study_of(sim, &puzzle);
    if (study->listed == 0) {
        model_act(model, INTENT_GIVE_UP, 0);
        return;
    }
    bool buzzer = model->room.state.buzzer;
    int64_t method = buzzer && !sim_chance(sim, 6) ? 0 : sim_below(sim, study->listed);
    if (buzzer && !model_holds_claim(model))
        model_act(model, INTENT_CLAIM, 0);
    if (model->naming)
        name_last_step(sim, client, &puzzle, study->methods[0].text);
    if (!buzzer || !sim_chance(sim, 3))
        submit(sim, client, study->methods[method].text);
}

/* Taps the cards in order with any signs between them, which is now and then right. */
static void guess(Sim *sim, Model *model)
{
    model_act(model, INTENT_CLEAR, 0);
    for (int place = 0; place < model->builder.puzzle.hand.count; place++) {
        if (place > 0)
            model_act(model, INTENT_TYPE, "+-*/"[sim_below(sim, 4)]);
        model_act(model, INTENT_CARD, place);
    }
    model_act(model, INTENT_CHECK, 0);
}

/* The same at the keyboard. */
static void type_faces(Sim *sim, Client *client)
{
    TextList faces = client->model->room.state.faces;
    char text[MODEL_ANSWER_MAX_BYTES] = "";
    for (size_t i = 0, used = 0; i < faces.count; i++)
        used += (size_t)snprintf(text + used, sizeof text - used, "%.*s%s", i > 0,
                                 &"+-*/"[sim_below(sim, 4)], faces.items[i]);
    submit(sim, client, text);
}

static void practise(Sim *sim, Client *client)
{
    static const int64_t cards[] = {1, 2, 3, 4};
    static const MessageType types[] = {MESSAGE_SOLO_SUBMIT, MESSAGE_SOLO_GIVE_UP,
                                        MESSAGE_SOLO_HINT};
    session_request(client->session,
                    (Message){PICK(sim, types),
                              .solo_submit = {.cards = {cards, COUNT_OF(cards)}, .expr = "1+2"}});
}

/* Between matches: asks for a hand at the pupil's level, or works on the last one. */
static void drill(Sim *sim, Client *client)
{
    const Puzzle *puzzle = &client->wire->tap.drill;
    Arena arena = {0};
    Message request = {MESSAGE_SOLO_DEAL, .solo_deal = {.at_level = true}};
    if (puzzle->hand.count > 0 && !sim_chance(sim, 6)) {
        static const MessageType types[] = {MESSAGE_SOLO_SUBMIT, MESSAGE_SOLO_SUBMIT,
                                            MESSAGE_SOLO_SUBMIT, MESSAGE_SOLO_HINT};
        const char *expr = sim_chance(sim, 4) ? "1+2" : study_of(sim, puzzle)->methods[0].text;
        request = (Message){PICK(sim, types),
                            .solo_submit = {.faces = cards_faces_to_wire(&puzzle->hand, &arena),
                                            .expr = expr,
                                            .target = SOME_INT(puzzle->target)}};
    }
    session_request(client->session, request);
    arena_free(&arena);
}

/* One right or wrong sum, which only a game with `sums` takes. */
static void do_a_sum(Sim *sim, Client *client)
{
    Sum sum = {client->view->state.round, "3*4", sim_chance(sim, 3) ? "7" : "12"};
    session_request(client->session, (Message){MESSAGE_STEP, .step = sum});
}

static void play(Sim *sim, Client *client)
{
    Model *model = client->model;
    int64_t choice = sim_below(sim, 24);
    if (model->room.state.sums && sim_chance(sim, 3))
        do_a_sum(sim, client);
    else if (choice < 12)
        solve(sim, client);
    else if (choice < 14)
        guess(sim, model);
    else if (choice < 16)
        type_faces(sim, client);
    else if (choice < 18)
        model_act(model, INTENT_NEW_DEAL, 0);
    else if (choice < 20)
        model_act(model, INTENT_GIVE_UP, 0);
    else if (choice < 22)
        model_act(model, INTENT_HINT, 0);
    else if (choice < 23)
        submit(sim, client, sim_chance(sim, 2) ? WHISPER " 8*3" : "77+1");
    else
        practise(sim, client);
}

/* By name, mostly in the room where the teacher is. */
static void join_afresh(Sim *sim, Client *client)
{
    const char *room = sim->clients.items[0]->session->hello.room;
    int name = client->number + (sim_chance(sim, 3) ? (int)sim_below(sim, PUPIL_NAMES) : 0);
    Hello hello = {.name = pupil_name(name), .room = sim_chance(sim, 6) ? NULL : room};
    hello.language = sim_chance(sim, 4) ? "zh" : NULL;
    client_restart(sim, client, hello);
}

/* A reload, or a second tab on a neighbour's seat. */
static void reload(Sim *sim, Client *client)
{
    const Client *other = sim->clients.items[sim_below(sim, (int64_t)sim->clients.count)];
    const Hello *kept = &(sim_chance(sim, 6) ? other : client)->session->hello;
    client_restart(
        sim, client,
        (Hello){.name = pupil_name(client->number), .token = kept->token, .nonce = kept->nonce});
}

static void wander(Sim *sim, Client *client)
{
    enum { ABSENCE_MAX_MS = 100 * 1000 };
    int64_t choice = sim_below(sim, 3);
    if (choice == 0) {
        model_act(client->model, INTENT_LEAVE, 0);
    } else if (choice == 1) {
        join_afresh(sim, client);
    } else {
        reload(sim, client);
        client->act_at += sim_below(sim, ABSENCE_MAX_MS);
        client->session->retry_at = client->act_at;
    }
}

void pupil_act(Sim *sim, Client *client)
{
    Model *model = client->model;
    bool online = client->session->status == SESSION_ONLINE;
    bool in_round = model->room.phase == VIEW_ROUND && !model->you.watching;
    bool working = in_round && (!model_has_solved(model) || sim_chance(sim, 2));
    client->act_at = sim->now + sim_below(sim, sim->crowd ? 8000 : 2500);
    if (client->session->status == SESSION_ENDED || model->left) {
        join_afresh(sim, client);
        client->act_at += 2000;
    } else if (sim_chance(sim, sim->weather.reload)) {
        reload(sim, client);
    } else if (sim_chance(sim, sim->weather.wander)) {
        wander(sim, client);
    } else if (online && client->old_answer && sim_chance(sim, 3 * sim->weather.duplicate)) {
        wire_write(sim, client->wire, &client->wire->up, client->old_answer);
    } else if (sim->calm_since != NEVER && sim->seed % 2 == 0) {
        /* In half of the lessons the class downs tools, and the rounds must end all the same. */
    } else if (working && (online || sim_chance(sim, 4))) {
        play(sim, client);
    } else if (online && !in_round && sim->calm_since == NEVER && sim_chance(sim, 4)) {
        drill(sim, client);
    } else if (online && model->room.state.faces.count > 0 && sim_chance(sim, 12)) {
        solve(sim, client);
    }
}
