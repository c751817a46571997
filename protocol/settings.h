/* A room's settings as plain values, and their three other forms: a `configure` message, one
 * typed name and value, and stored text. All come from schema/settings.def. */
#ifndef RACE24_PROTOCOL_SETTINGS_H
#define RACE24_PROTOCOL_SETTINGS_H

#include "common/base/memory.h"
#include "common/maths/hand_list.h"
#include "common/text/words.h"
#include "protocol/message.h"
#include "protocol/mode.h"

enum {
    DIFFICULTY_MIXED,
    DIFFICULTY_EASY,
    DIFFICULTY_MEDIUM,
    DIFFICULTY_HARD,
    DIFFICULTY_RISING,
    DIFFICULTY_ADAPTIVE
};
enum { SEATING_RANDOM, SEATING_GROUP, SEATING_RATING };
enum { TEAMS_OFF, TEAMS_GROUPS, TEAMS_AUTO };
enum { OWN_HANDS_MAX = 200, CARD_MAX = 99 };

typedef struct {
    int count;
    PackedHand items[OWN_HANDS_MAX];
} OwnHands;

/* clang-format off */
typedef struct {
#define NUMBER(name, group, when, usual, least, most, doc) int name;
#define SWITCH(name, group, when, usual, doc) bool name;
#define CHOICE(name, group, when, choices, doc) int name;
#define SUBSET(name, group, when, usual, doc) unsigned name;
#define HANDS(name, group, when, doc) OwnHands name;
#include "protocol/schema/settings.def"
#undef NUMBER
#undef SWITCH
#undef CHOICE
#undef SUBSET
#undef HANDS
} Settings;
/* clang-format on */

typedef enum {
    SETTING_NUMBER,
    SETTING_SWITCH,
    SETTING_CHOICE,
    SETTING_SUBSET,
    SETTING_HANDS
} SettingKind;

typedef struct {
    const char *name;
    SettingKind kind;
    int usual, least, most;
    const char *choices; /* "default|other|..."; of a subset, its default */
    const char *doc;
    size_t offset, change_offset; /* in Settings, and in Configure */
    bool (*parse)(const char *text, unsigned *subset, Phrase *why);
    const char *(*format)(unsigned subset, char *out);
} SettingInfo;

/* The settings in order, for help texts; NULL past the last. */
const SettingInfo *settings_info(size_t index);

/* The setting with this name, in which `-` may stand for `_`; or NULL. */
const SettingInfo *settings_find(const char *name);

/* Which of a setting's choices `word` is, or -1. */
int settings_choice(const SettingInfo *info, const char *word);

Settings settings_default(void);
Topic settings_topic(const Settings *settings);

/* Applies all of `change`, or none of it and says why. */
bool settings_apply(Settings *settings, const Configure *change, Phrase *why);

/* Adds one typed value to `change`, which then points into `text`. A switch takes on, off,
 * true, false, yes or no. The range is left for settings_apply to check. */
bool settings_read(Configure *change, const SettingInfo *info, const char *text, Phrase *why);

/* Every setting, with texts in `arena`. */
Configure settings_describe(const Settings *settings, Arena *arena);

/* Lines of `name=value`, in `arena`; and back again. A line that is missing or not understood
 * leaves its default. */
char *settings_to_text(const Settings *settings, Arena *arena);
Settings settings_from_text(const char *text);

#endif
