/* How keys and clicks change the player's expression, or under the buzzer rule the last step.
 * Private to the model: others go through model_act. */
#ifndef RACE24_CLIENT_TERMINAL_APP_MODEL_EDITING_H
#define RACE24_CLIENT_TERMINAL_APP_MODEL_EDITING_H

#include "client/terminal/app/model/model.h"

void editing_add_card(Model *model, int place);

/* Takes a typed or pasted code point, or says in `feedback` why not. */
void editing_type(Model *model, int32_t code);

/* Undo, or with `all`, Clear. */
void editing_take_back(Model *model, bool all);

#endif
