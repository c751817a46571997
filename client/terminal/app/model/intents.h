/* What a player can ask of the model, whether by key, click or typed line. */
#ifndef RACE24_CLIENT_TERMINAL_APP_MODEL_INTENTS_H
#define RACE24_CLIENT_TERMINAL_APP_MODEL_INTENTS_H

#include "client/terminal/app/model/model.h"

#endif
