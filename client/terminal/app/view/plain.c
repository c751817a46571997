/* The line mode. Lines are taken one at a time, each after the reply to the one before, so that a
 * script's output keeps the order of its input. */
#include "client/terminal/app/view/plain.h"

#include "client/terminal/app/view/describe.h"
#include "protocol/cards.h"

enum { HISTORY_LINES = 20, WARNING_MS = 10000 };

typedef enum {
    WORD_NONE, /* an answer */
    WORD_HINT,
    WORD_GIVE_UP,
    WORD_NEW,
    WORD_SHUFFLE,
    WORD_CLAIM,
    WORD_UNDO,
    WORD_CARDS,
    WORD_LAST_OF_PLAY = WORD_CARDS,
    WORD_SCORES,
    WORD_HISTORY,
    WORD_WAIT,
    WORD_PRACTISE,
    WORD_LEAVE,
    WORD_HELP,
    WORD_QUIT,
} Word;

static void say(const Plain *plain, Phrase phrase)
{
    printer_line(&plain->printer, STYLE_PLAIN, line_say(plain->model->language, phrase));
}

static void tell_snapshot(Plain *plain)
{
    const Model *model = plain->model;
    const RoomView *room = &model->room;
    if (room->phase == VIEW_UNSEEN)
        return;
    if (model_holds_claim(model)) /* the reply has said so */
        plain->told.claimer = model->player;
    if (printer_room(&plain->printer, room, &plain->told)) {
        plain->dealt |= room->phase == VIEW_ROUND;
        plain->invited = false;
        plain->offered = OFFER_NONE;
        if (model_is_playing(model) && room->state.sums && room->state.turn <= 1)
            say(plain, PHRASE("term.plain.sums"));
        if (model_is_playing(model) && room->state.buzzer)
            say(plain, PHRASE("term.plain.claim"));
        if (model_is_playing(model) && model->moved)
            say(plain, PHRASE("ui.moved", room->state.table));
        /* Scripts for practice count on its lines as they were released. */
        if (room->phase == VIEW_ROUND && room->state.decoys && !(model->solo && plain->scripted))
            say(plain, PHRASE("term.decoys"));
        if (room->phase == VIEW_OVER && plain->dealt)
            say(plain, PHRASE("term.your_score", model->you.score));
    }
    const EndCard *card = plain->dealt ? model_end_card(model) : NULL;
    for (size_t i = 0; card && card->match != plain->praised && i < card->lines.count; i++)
        printer_line(&plain->printer, STYLE_GOOD, line_of(card->lines.items[i].message));
    plain->praised = card ? card->match : plain->praised;
    if (model->you.watching && !plain->watching)
        say(plain, PHRASE("term.plain.watching"));
    plain->watching = model->you.watching;
    /* The count is in `you`, which comes after the state. */
    bool finished = model_has_finished(model) && model->you.round == room->state.round &&
                    !model->you.solution_in_ms.set;
    if (finished && !plain->finished)
        say(plain, PHRASE("term.sprint.finished", model->you.hands_solved));
    plain->finished = finished;
    if (room->phase == VIEW_ROUND && model_has_solved(model) && model->you.bonuses_left > 0 &&
        !plain->invited) {
        say(plain,
            PHRASE(model->solo ? "term.solo.another" : "term.another", model->you.bonuses_left));
        plain->invited = true;
    }
}

static void tell_feedback(const Plain *plain)
{
    const Feedback *feedback = &plain->model->feedback;
    Line line = feedback->headline;
    line_add(&line,
             feedback->tone == TONE_HINT      ? ": "
             : feedback->tone == TONE_NEUTRAL ? " · "
                                              : " ",
             feedback->message.text);
    printer_line(&plain->printer, STYLE_PLAIN, line);
}

static void tell_numbers_left(const Plain *plain)
{
    const Model *model = plain->model;
    char faces[HAND_TEXT_SIZE];
    hand_format(&model->builder.puzzle.hand, faces);
    say(plain, PHRASE("term.plain.numbers_left", line_maths(model->language, faces).text));
}

static void hear(void *context, const News *news)
{
    Plain *plain = context;
    const Model *model = plain->model;
    switch (news->kind) {
    case NEWS_WELCOME:
        if (!model->solo)
            say(plain, PHRASE("term.plain.joined", model->name, model->session.hello.room));
        break;
    case NEWS_OFFLINE:
        printer_line(&plain->printer, STYLE_PLAIN, model->session.refusal);
        say(plain, PHRASE("term.offline"));
        break;
    case NEWS_SNAPSHOT:
        tell_snapshot(plain);
        break;
    case NEWS_ATTEMPT: /* others' misses would drown a screen reader; "history" lists them */
        if (!news->entry->mine && news->entry->name &&
            news->entry->round == model->room.state.round)
            printer_attempt(&plain->printer, news->entry);
        break;
    case NEWS_REPLY:
        if (news->reply->type == MESSAGE_OK && news->request->type == MESSAGE_CLAIM)
            say(plain, PHRASE("term.claim.name_step"));
        if (news->reply->type == MESSAGE_OK && news->request->type == MESSAGE_LAST_STEP)
            say(plain, PHRASE("term.claim.finish_with", news->request->last_step.expr));
        break;
    case NEWS_FEEDBACK:
        tell_feedback(plain);
        break;
    case NEWS_STEP:
        tell_numbers_left(plain);
        break;
    }
}

void plain_start(Plain *plain, Model *model, Printer printer, bool scripted)
{
    *plain = (Plain){.model = model, .printer = printer, .scripted = scripted, .wait_round = -1};
    model->observer = hear;
    model->context = plain;
}

/* The English words work in every language, so that scripts do. */
static Word find_word(Language language, const char *line, const char **rest)
{
    static const char *const keys[] = {
        [WORD_HINT] = "term.word.hint",     [WORD_GIVE_UP] = "term.word.give_up",
        [WORD_NEW] = "term.word.new",       [WORD_SHUFFLE] = "term.word.shuffle",
        [WORD_CLAIM] = "term.word.claim",   [WORD_CARDS] = "term.word.cards",
        [WORD_SCORES] = "term.word.scores", [WORD_HISTORY] = "term.word.history",
        [WORD_WAIT] = "term.word.wait",     [WORD_PRACTISE] = "term.word.practise",
        [WORD_LEAVE] = "term.word.leave",   [WORD_HELP] = "term.word.help",
        [WORD_QUIT] = "term.word.quit",     [WORD_UNDO] = "term.word.undo",
    };
    for (Word word = WORD_HINT; word <= WORD_QUIT; word++) {
        *rest = line_after(line, words_get(LANGUAGE_ENGLISH, keys[word]));
        if (!*rest)
            *rest = line_after(line, words_get(language, keys[word]));
        if (*rest && (word == WORD_HINT || !**rest))
            return word;
    }
    return WORD_NONE;
}

static void tell_cards(const Plain *plain, int64_t now)
{
    const Model *model = plain->model;
    Hand shown = model->builder.puzzle.hand;
    for (int place = 0; place < shown.count; place++)
        shown.cards[place] = builder_card(&model->builder, place);
    State state = model->room.state;
    int64_t left = model_time_left(model, now);
    state.remaining_ms = (OptInt){left >= 0, left};
    Arena arena = {0};
    state.faces = cards_faces_to_wire(&shown, &arena);
    printer_deal(&plain->printer, &state);
    arena_free(&arena);
}

static void tell_scores(const Plain *plain)
{
    const Model *model = plain->model;
    if (model->you.watching)
        printer_tables(&plain->printer, &model->room);
    printer_standings(&plain->printer, &model->room.state);
    say(plain, PHRASE(model->solo ? "term.solo.score" : "term.your_score", model->you.score));
}

/* A script may give a whole answer even where pupils do the sums. */
static void answer(const Plain *plain, const char *text)
{
    Model *model = plain->model;
    bool in_steps = model->room.state.sums && model_is_playing(model) && !model->naming;
    if (in_steps && model_take_step(model, text))
        return;
    if (in_steps && !plain->scripted)
        say(plain, PHRASE("term.plain.sums"));
    else
        model_submit(model, text);
}

static void play(Plain *plain, Word word, const char *text, int64_t now)
{
    static const Intent intents[WORD_LAST_OF_PLAY + 1] = {[WORD_GIVE_UP] = INTENT_GIVE_UP,
                                                          [WORD_NEW] = INTENT_NEW_DEAL,
                                                          [WORD_SHUFFLE] = INTENT_SHUFFLE,
                                                          [WORD_CLAIM] = INTENT_CLAIM,
                                                          [WORD_UNDO] = INTENT_UNDO};
    Model *model = plain->model;
    /* The server has the last word on whether an answer is late. */
    if (word == WORD_NONE && plain->dealt)
        answer(plain, text);
    else if (!model_is_playing(model))
        say(plain, PHRASE(model->room.phase == VIEW_PAUSED ? "term.paused" : "term.no_round"));
    else if (word == WORD_HINT)
        model_hint(model, text);
    else
        model_act(model, intents[word], 0);
    if ((word == WORD_SHUFFLE || word == WORD_CARDS) && model_is_playing(model))
        tell_cards(plain, now);
    if (word == WORD_UNDO && model_is_playing(model))
        tell_numbers_left(plain);
}

static int64_t warn_of_time(Plain *plain, int64_t now)
{
    const Model *model = plain->model;
    int64_t left = model_time_left(model, now);
    if (!model_is_playing(model) || model_has_solved(model) || left <= 0)
        return NEVER;
    if (left <= WARNING_MS && !plain->warned && model->room.state.total_ms > 2 * WARNING_MS)
        say(plain, PHRASE("term.plain.hurry", describe_seconds(left)));
    plain->warned = left <= WARNING_MS;
    return plain->warned ? NEVER : now + left - WARNING_MS;
}

int64_t plain_tick(Plain *plain, int64_t now)
{
    int64_t offer_at, warning_at = warn_of_time(plain, now);
    Offer offer = model_offer(plain->model, now, &offer_at);
    if (offer > plain->offered) {
        printer_line(&plain->printer, STYLE_PLAIN,
                     describe_offer(plain->model->language, offer, true));
        plain->offered = offer;
    }
    return offer_at < warning_at ? offer_at : warning_at;
}

bool plain_is_idle(const Plain *plain)
{
    const Model *model = plain->model;
    bool waits = model->room.state.round == plain->wait_round && model->room.phase != VIEW_OVER;
    return model->room.phase != VIEW_UNSEEN && !waits && !session_is_busy(&model->session);
}

PlainStatus plain_line(Plain *plain, const char *line, int64_t now)
{
    Model *model = plain->model;
    const char *rest = NULL;
    Word word = find_word(model->language, line, &rest);
    model->acted_at = now;
    if (!line[0])
        return PLAIN_TAKEN;
    if (word == WORD_QUIT && !plain->scripted)
        return PLAIN_QUIT;
    bool too_early =
        plain->scripted && word <= WORD_LAST_OF_PLAY &&
        (!plain->dealt || model->room.phase == VIEW_PAUSED || model_awaits_hand(model));
    if (!plain_is_idle(plain) || too_early)
        return PLAIN_LATER;

    if (word <= WORD_LAST_OF_PLAY)
        play(plain, word, word == WORD_NONE ? line : rest, now);
    else if (word == WORD_SCORES)
        tell_scores(plain);
    else if (word == WORD_HISTORY)
        printer_history(&plain->printer, &model->room.attempts, HISTORY_LINES);
    else if (word == WORD_WAIT && plain->scripted && !model->solo)
        plain->wait_round = model->room.state.round;
    else if (word == WORD_LEAVE && !model->solo)
        model_act(model, INTENT_LEAVE, 0);
    else if (word == WORD_HELP)
        say(plain, PHRASE("term.plain.help"));
    return word == WORD_QUIT ? PLAIN_QUIT : word == WORD_PRACTISE ? PLAIN_PRACTISE : PLAIN_TAKEN;
}
