/* The line editor. */
#include "client/terminal/app/view/editor.h"

#include <string.h>
#include <utf8proc.h>

#include "common/text/text.h"

static void drop_last_character(char *text)
{
    for (size_t length; (length = text_character_length(text)) > 0; text += length) {
        if (!text[length]) {
            *text = '\0';
            return;
        }
    }
}

static Line trimmed(const char *text)
{
    Line line = line_of(text + strspn(text, " "));
    for (size_t end = strlen(line.text); end > 0 && line.text[end - 1] == ' '; end--)
        line.text[end - 1] = '\0';
    return line;
}

EditorStatus editor_key(Editor *editor, Key key, Line *entered)
{
    char *text = editor->line.text;
    int32_t control = key.kind == KEY_CONTROL ? key.code : 0;
    if (control == 'C' || (control == 'D' && !text[0]))
        return EDITOR_CANCELLED;
    if (key.kind == KEY_TEXT) {
        char character[5] = "";
        utf8proc_encode_char(key.code, (utf8proc_uint8_t *)character);
        line_add(&editor->line, "", character);
    } else if (key.kind == KEY_BACKSPACE) {
        drop_last_character(text);
    } else if (key.kind == KEY_UP) {
        editor->line = editor->previous;
    } else if (key.kind == KEY_ESCAPE || key.kind == KEY_DOWN || control == 'U') {
        text[0] = '\0';
    } else if (key.kind == KEY_ENTER) {
        *entered = trimmed(text);
        if (entered->text[0])
            editor->previous = *entered;
        text[0] = '\0';
        return EDITOR_ENTERED;
    }
    return EDITOR_TYPING;
}
