/* One line being typed in raw mode, so that it can be drawn again under news that arrives. */
#ifndef RACE24_CLIENT_TERMINAL_APP_VIEW_EDITOR_H
#define RACE24_CLIENT_TERMINAL_APP_VIEW_EDITOR_H

#include "client/terminal/app/view/keys.h"
#include "common/text/line.h"

/* All zeros is empty. */
typedef struct {
    Line line, previous;
} Editor;

typedef enum { EDITOR_TYPING, EDITOR_ENTERED, EDITOR_CANCELLED } EditorStatus;

/* After EDITOR_ENTERED, `entered` holds the line, trimmed. Up brings the last one back. */
EditorStatus editor_key(Editor *editor, Key key, Line *entered);

#endif
