/* What a player can ask of the model, whether by key, click or typed line. */
#ifndef RACE24_CLIENT_TERMINAL_APP_MODEL_INTENTS_H
#define RACE24_CLIENT_TERMINAL_APP_MODEL_INTENTS_H

#include "client/terminal/app/model/model.h"

typedef enum {
    INTENT_NONE,
    INTENT_CARD, /* `value` is its place */
    INTENT_TYPE, /* `value` is a code point */
    INTENT_UNDO,
    INTENT_CLEAR,
    INTENT_SHUFFLE,
    INTENT_CHECK, /* under the buzzer rule: claims, or names the step, when that is due */
    INTENT_CLAIM,
    INTENT_HINT,
    INTENT_GIVE_UP,
    INTENT_NEW_DEAL, /* in a match a vote, and in a sprint the solution and the next hand */
    INTENT_LEAVE,
} Intent;

/* Does what the player asked, or says in `feedback` why not. */
void model_act(Model *model, Intent intent, int32_t value);

/* Sends any text as the answer, or as the last step when that is due. */
void model_submit(Model *model, const char *text);

/* With `sums` on: takes a typed "7*8 = 56", a step alone, or the result of the step before. False
 * if the text is none of these. */
bool model_take_step(Model *model, const char *text);

/* Asks for a hint on any unfinished work. */
void model_hint(Model *model, const char *work);

/* Few keyboards have powers and roots, so INTENT_TYPE takes these letters for them, in an edition
 * that has them. */
typedef struct {
    char key;
    Operator op;
    char label[8];
} PowerKey;

enum { POWER_KEY_COUNT = 4 };
extern const PowerKey power_keys[POWER_KEY_COUNT];

#endif
