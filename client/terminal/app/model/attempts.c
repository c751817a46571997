/* Merging history entries, which come again when a round closes and after a reconnect. */
#include "client/terminal/app/model/attempts.h"

#include <string.h>

static Entry entry_copy(const Entry *entry)
{
    Entry copy = *entry;
    copy.result = memory_copy_text(entry->result);
    copy.name = memory_copy_text(entry->name);
    copy.expr = memory_copy_text(entry->expr);
    copy.value = memory_copy_text(entry->value);
    return copy;
}

static void entry_free(const Entry *entry)
{
    free((char *)entry->result);
    free((char *)entry->name);
    free((char *)entry->expr);
    free((char *)entry->value);
}

bool attempts_merge(Attempts *attempts, const Entry *entry)
{
    size_t place = attempts->count;
    while (place > 0 && attempts->items[place - 1].seq >= entry->seq)
        place--;
    if (place < attempts->count && attempts->items[place].seq == entry->seq) {
        entry_free(&attempts->items[place]);
        attempts->items[place] = entry_copy(entry);
        return false;
    }
    ARRAY_PUSH(*attempts, (Entry){0});
    Entry *items = attempts->items;
    memmove(&items[place + 1], &items[place], (attempts->count - 1 - place) * sizeof *items);
    items[place] = entry_copy(entry);
    if (attempts->count > ATTEMPTS_MAX) {
        entry_free(&items[0]);
        memmove(&items[0], &items[1], --attempts->count * sizeof *items);
    }
    return true;
}

void attempts_free(Attempts *attempts)
{
    for (size_t i = 0; i < attempts->count; i++)
        entry_free(&attempts->items[i]);
    free(attempts->items);
    *attempts = (Attempts){0};
}
