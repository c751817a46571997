#include "protocol/settings.h"

#include <stdio.h>
#include <string.h>

/* clang-format off */
static const SettingInfo infos[] = {
#define ROW(name, kind, usual, least, most, choices, doc, ...) \
    {#name, kind, usual, least, most, choices, doc, offsetof(Settings, name), \
     offsetof(Configure, name), __VA_ARGS__},
#define NUMBER(name, group, when, usual, least, most, doc) ROW(name, SETTING_NUMBER, usual, least, most, NULL, doc, NULL, NULL)
#define SWITCH(name, group, when, usual, doc) ROW(name, SETTING_SWITCH, usual, 0, 1, NULL, doc, NULL, NULL)
#define CHOICE(name, group, when, choices, doc) ROW(name, SETTING_CHOICE, 0, 0, 0, choices, doc, NULL, NULL)
#define SUBSET(name, group, when, usual, doc) ROW(name, SETTING_SUBSET, 0, 0, 0, usual, doc, name##_parse, name##_format)
#define HANDS(name, group, when, doc) ROW(name, SETTING_HANDS, 0, 0, 0, NULL, doc, NULL, NULL)
#include "protocol/schema/settings.def"
};
/* clang-format on */

enum { LINE_SIZE = 64 }; /* of any setting but the hands */

static void *at(void *record, size_t offset)
{
    return (char *)record + offset;
}

static const void *read_at(const void *record, size_t offset)
{
    return (const char *)record + offset;
}

const SettingInfo *settings_info(size_t index)
{
    return index < COUNT_OF(infos) ? &infos[index] : NULL;
}

const SettingInfo *settings_find(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(infos); i++) {
        const char *known = infos[i].name, *given = name;
        while (*known != '\0' && (*known == *given || (*known == '_' && *given == '-'))) {
            known++;
            given++;
        }
        if (*known == '\0' && *given == '\0')
            return &infos[i];
    }
    return NULL;
}

/* Where a choice's word starts, or NULL past the last. */
static const char *choice_at(const char *choices, int choice)
{
    for (; choices != NULL && choice > 0; choice--) {
        choices = strchr(choices, '|');
        if (choices != NULL)
            choices++;
    }
    return choices;
}

static int choice_among(const char *choices, const char *word)
{
    const char *known;
    for (int choice = 0; (known = choice_at(choices, choice)) != NULL; choice++)
        if (strcspn(known, "|") == strlen(word) && strncmp(known, word, strlen(word)) == 0)
            return choice;
    return -1;
}

int settings_choice(const SettingInfo *info, const char *word)
{
    return choice_among(info->choices, word);
}

static const char *choice_name(const SettingInfo *info, int choice, Arena *arena)
{
    const char *word = choice_at(info->choices, choice);
    size_t length = strcspn(word, "|");
    return memcpy(arena_new(arena, length + 1, 1), word, length);
}

Settings settings_default(void)
{
    Settings settings = {0};
    for (const SettingInfo *info = infos; info < infos + COUNT_OF(infos); info++) {
        if (info->kind == SETTING_NUMBER)
            *(int *)at(&settings, info->offset) = info->usual;
        else if (info->kind == SETTING_SWITCH)
            *(bool *)at(&settings, info->offset) = info->usual;
    }
    return settings;
}

Topic settings_topic(const Settings *settings)
{
    return (Topic){(Edition)settings->edition, .banned = settings->operators,
                   settings->times_tables};
}

static bool refuse(Phrase *why, Phrase cause)
{
    *why = cause;
    return false;
}

/* The edition's row comes earlier, so it has been applied. */
static bool apply_hands(Settings *settings, const char *text, Phrase *why)
{
    OwnHands hands = {0};
    hands.count = hand_list_read(text, (Edition)settings->edition, hands.items, OWN_HANDS_MAX, why);
    if (hands.count >= 0)
        settings->hands = hands;
    return hands.count >= 0;
}

static bool apply_number(int *value, const SettingInfo *info, OptInt given, Phrase *why)
{
    if (!given.set)
        return true;
    if (given.value < info->least || given.value > info->most)
        return refuse(why, PHRASE("error.range", info->name, info->least, info->most));
    *value = (int)given.value;
    return true;
}

static bool apply_one(Settings *settings, const SettingInfo *info, const Configure *change,
                      Phrase *why)
{
    void *value = at(settings, info->offset);
    const void *given = read_at(change, info->change_offset);
    if (info->kind == SETTING_NUMBER)
        return apply_number(value, info, *(const OptInt *)given, why);
    if (info->kind == SETTING_SWITCH) {
        const OptBool *truth = given;
        if (truth->set)
            *(bool *)value = truth->value;
        return true;
    }
    const char *text = *(const char *const *)given;
    if (text == NULL)
        return true;
    if (info->kind == SETTING_HANDS)
        return apply_hands(settings, text, why);
    if (info->kind == SETTING_SUBSET)
        return info->parse(text, value, why);
    int choice = settings_choice(info, text);
    if (choice < 0)
        return refuse(why, PHRASE("error.choice", info->name, info->choices));
    *(int *)value = choice;
    return true;
}

bool settings_apply(Settings *settings, const Configure *change, Phrase *why)
{
    Settings changed = *settings;
    for (size_t i = 0; i < COUNT_OF(infos); i++)
        if (!apply_one(&changed, &infos[i], change, why))
            return false;
    if (!hand_list_check(changed.hands.items, changed.hands.count, (Edition)changed.edition, why))
        return false;
    if (changed.card_min > changed.card_max)
        return refuse(why, PHRASE("error.card_range", changed.card_min, changed.card_max));
    if (changed.knockout && mode_of(changed.mode)->at_tables && changed.rounds == 0)
        return refuse(why, PHRASE("error.endless_knockout"));
    *settings = changed;
    return true;
}

bool settings_read(Configure *change, const SettingInfo *info, const char *text, Phrase *why)
{
    void *value = at(change, info->change_offset);
    if (info->kind == SETTING_NUMBER) {
        int64_t number;
        if (number_parse(text, strlen(text), &number) != NUMBER_OK)
            return refuse(why, PHRASE("error.range", info->name, info->least, info->most));
        *(OptInt *)value = SOME_INT(number);
    } else if (info->kind == SETTING_SWITCH) {
        int choice = choice_among("off|on|false|true|no|yes", text);
        if (choice < 0)
            return refuse(why, PHRASE("error.choice", info->name, "on|off"));
        *(OptBool *)value = SOME_BOOL(choice % 2 == 1);
    } else {
        *(const char **)value = text;
    }
    return true;
}

Configure settings_describe(const Settings *settings, Arena *arena)
{
    Configure all = {0};
    for (const SettingInfo *info = infos; info < infos + COUNT_OF(infos); info++) {
        const void *value = read_at(settings, info->offset);
        void *field = at(&all, info->change_offset);
        if (info->kind == SETTING_NUMBER)
            *(OptInt *)field = SOME_INT(*(const int *)value);
        else if (info->kind == SETTING_SWITCH)
            *(OptBool *)field = SOME_BOOL(*(const bool *)value);
        else if (info->kind == SETTING_CHOICE)
            *(const char **)field = choice_name(info, *(const int *)value, arena);
        else if (info->kind == SETTING_SUBSET)
            *(const char **)field =
                info->format(*(const unsigned *)value, arena_new(arena, LINE_SIZE, 1));
        else
            *(const char **)field =
                hand_list_format(settings->hands.items, settings->hands.count, arena);
    }
    return all;
}

char *settings_to_text(const Settings *settings, Arena *arena)
{
    Configure all = settings_describe(settings, arena);
    size_t size = COUNT_OF(infos) * LINE_SIZE + strlen(all.hands), used = 0;
    char *text = arena_new(arena, size, 1);
    for (const SettingInfo *info = infos; info < infos + COUNT_OF(infos); info++) {
        const void *field = read_at(&all, info->change_offset);
        char digits[NUMBER_TEXT_SIZE];
        const char *value = digits;
        if (info->kind == SETTING_NUMBER)
            number_format(((const OptInt *)field)->value, digits);
        else if (info->kind == SETTING_SWITCH)
            value = ((const OptBool *)field)->value ? "on" : "off";
        else
            value = *(const char *const *)field;
        used += (size_t)snprintf(text + used, size - used, "%s=%s\n", info->name, value);
    }
    return text;
}

Settings settings_from_text(const char *text)
{
    Settings settings = settings_default();
    char *lines = memory_copy_text(text);
    for (char *line = lines, *end; (end = strchr(line, '\n')) != NULL; line = end + 1) {
        *end = '\0';
        char *value = strchr(line, '=');
        if (value == NULL)
            continue;
        *value++ = '\0';
        const SettingInfo *info = settings_find(line);
        Configure change = {0};
        Phrase ignored;
        if (info != NULL && settings_read(&change, info, value, &ignored))
            apply_one(&settings, info, &change, &ignored);
    }
    free(lines);
    return settings;
}
