/* Chance, the trace, and failing. */
#include "tests/sim/sim.h"

#include <msgpack.h>
#include <stdarg.h>
#include <stdio.h>

/* SplitMix64. The game's own generator is made to keep secrets, and would cost far more. */
int64_t sim_below(Sim *sim, int64_t bound)
{
    uint64_t bits = sim->random += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return (int64_t)((bits ^ bits >> 31) % (uint64_t)bound);
}

bool sim_chance(Sim *sim, int one_in)
{
    return one_in > 0 && sim_below(sim, one_in) == 0;
}

const char *sim_pick(Sim *sim, const char *choices, Arena *arena)
{
    int count = 1;
    for (const char *at = choices; *at != '\0'; at++)
        count += *at == '|';
    for (int64_t skip = sim_below(sim, count); skip > 0; skip--)
        choices += strcspn(choices, "|") + 1;
    size_t length = strcspn(choices, "|");
    return memcpy(arena_new(arena, length + 1, 1), choices, length);
}

/* Recent rows are the likelier, as they are the ones in play. */
const Fact *sim_any_row(Sim *sim, FactKind kind)
{
    enum { RECENT = 6 };
    const FactRows *rows = &sim->store.rows[kind];
    int64_t count = (int64_t)rows->count;
    if (count == 0)
        return NULL;
    int64_t reach = sim_chance(sim, 3) ? count : earlier_of(count, RECENT);
    return rows->items[count - 1 - sim_below(sim, reach)];
}

const RoomFact *sim_room(const Sim *sim, const char *code)
{
    const FactRows *rooms = &sim->store.rows[FACT_ROOM];
    for (size_t i = rooms->count; i > 0; i--)
        if (word_is(code, rooms->items[i - 1]->room.code))
            return &rooms->items[i - 1]->room;
    return NULL;
}

void sim_trace(const Sim *sim, const char *format, ...)
{
    if (!sim->tracing)
        return;
    va_list arguments;
    va_start(arguments, format);
    printf("%8" PRId64 " ", sim->now);
    vprintf(format, arguments);
    putchar('\n');
    va_end(arguments);
}

void sim_show(const Sim *sim, const char *label, LinkId link, Bytes message)
{
    msgpack_unpacked unpacked;
    msgpack_unpacked_init(&unpacked);
    msgpack_unpack_next(&unpacked, (const char *)message.items, message.count, NULL);
    printf("%8" PRId64 " %s %" PRIu64 " ", sim->now, label, link);
    msgpack_object_print(stdout, unpacked.data);
    putchar('\n');
    msgpack_unpacked_destroy(&unpacked);
}

noreturn void sim_fail(const Sim *sim, const char *check, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    printf("FAILED %s: ", check);
    vprintf(format, arguments);
    printf(", at %" PRId64 " ms\n", sim->now);
    va_end(arguments);
    fflush(stdout);
    real_store_delete(sim);
    abort(); /* main.c adds the seed, as it does for a sanitizer's report */
}
