#include "server/game/state/outbox.h"

#include <string.h>

#include "server/limits.h"

void outbox_send(Outbox *outbox, LinkId link, Packet *packet)
{
    ARRAY_PUSH(outbox->held, (Effect){EFFECT_SEND, link, .packet = packet_retain(packet)});
}

void outbox_close(Outbox *outbox, LinkId link)
{
    ARRAY_PUSH(outbox->held, (Effect){.kind = EFFECT_CLOSE, .link = link});
}

void outbox_query(Outbox *outbox, Query *query)
{
    ARRAY_PUSH(outbox->held, (Effect){EFFECT_QUERY, .query = query});
}

void outbox_job(Outbox *outbox, Job *job)
{
    ARRAY_PUSH(outbox->ready, (Effect){EFFECT_JOB, .job = job});
}

void outbox_scrub(Outbox *outbox, bool at_rest)
{
    ARRAY_PUSH(outbox->ready, (Effect){EFFECT_SCRUB, .at_rest = at_rest});
}

void outbox_notice(Outbox *outbox, const char *notice)
{
    ARRAY_PUSH(outbox->ready, (Effect){EFFECT_NOTICE, .notice = memory_copy_text(notice)});
}

static bool is_full(const Outbox *outbox)
{
    return outbox->failing && outbox->gathering.facts.count >= BACKLOG_FACTS_MAX;
}

static void count_fact(Unsaved *unsaved, const Fact *fact)
{
    ++*(fact->kind == FACT_ATTEMPT ? &unsaved->answers : &unsaved->others);
}

void outbox_fact(Outbox *outbox, Fact fact)
{
    if (is_full(outbox) && fact.kind < FACT_ERASE)
        count_fact(&outbox->dropped_facts, &fact);
    else
        ARRAY_PUSH(outbox->gathering.facts, fact);
    arena_free(&outbox->dropped);
}

Arena *outbox_texts(Outbox *outbox)
{
    return is_full(outbox) ? &outbox->dropped : &outbox->gathering.texts;
}

static void batch_free(Batch *batch)
{
    free(batch->facts.items);
    arena_free(&batch->texts);
    *batch = (Batch){0};
}

/* Lets the first `count` held effects go. */
static void release(Outbox *outbox, size_t count)
{
    EffectList *held = &outbox->held, *ready = &outbox->ready;
    outbox->held_for_flight = 0;
    if (count == 0)
        return;
    ready->items =
        memory_grow(ready->items, &ready->capacity, ready->count + count, sizeof(Effect));
    memcpy(ready->items + ready->count, held->items, count * sizeof(Effect));
    ready->count += count;
    held->count -= count;
    memmove(held->items, held->items + count, held->count * sizeof(Effect));
}

static void free_lent_texts(Outbox *outbox)
{
    while (outbox->lent_texts.count > 0)
        arena_free(&outbox->lent_texts.items[--outbox->lent_texts.count]);
}

/* The facts are copied, and their texts are borrowed. */
static void lend_unsaved(Outbox *outbox, Query *query)
{
    const Batch *batches[] = {&outbox->flight, &outbox->gathering};
    Fact *facts =
        arena_new(&query->arena, batches[0]->facts.count + batches[1]->facts.count, sizeof *facts);
    query->unsaved.items = facts;
    for (size_t b = 0; b < COUNT_OF(batches); b++)
        for (size_t i = 0; i < batches[b]->facts.count; i++)
            facts[query->unsaved.count++] = batches[b]->facts.items[i];
    outbox->lent += query->unsaved.count > 0;
}

void outbox_answered(Outbox *outbox, const Query *query)
{
    if (query->unsaved.count > 0 && --outbox->lent == 0)
        free_lent_texts(outbox);
}

void outbox_saved(Outbox *outbox)
{
    if (outbox->lent > 0) {
        ARRAY_PUSH(outbox->lent_texts, outbox->flight.texts);
        outbox->flight.texts = (Arena){0};
    }
    batch_free(&outbox->flight);
    outbox->saving = outbox->failing = false;
    release(outbox, outbox->held_for_flight);
}

void outbox_save_failed(Outbox *outbox, int64_t now)
{
    outbox->saving = false;
    outbox->failing = true;
    outbox->due = now + SAVE_RETRY_MS;
}

bool outbox_notice_hang(Outbox *outbox, int64_t now)
{
    if (!outbox->saving || outbox->failing || now < outbox->due)
        return false;
    outbox->failing = true;
    return true;
}

bool outbox_has_unsaved(const Outbox *outbox)
{
    return outbox->flight.facts.count > 0 || outbox->gathering.facts.count > 0;
}

Unsaved outbox_count_unsaved(const Outbox *outbox)
{
    Unsaved unsaved = outbox->dropped_facts;
    for (size_t i = 0; i < outbox->flight.facts.count; i++)
        count_fact(&unsaved, &outbox->flight.facts.items[i]);
    for (size_t i = 0; i < outbox->gathering.facts.count; i++)
        count_fact(&unsaved, &outbox->gathering.facts.items[i]);
    return unsaved;
}

/* A verdict is encoded before its commit is tried, so the rare failure encodes it again. Only
 * replies can be verdicts, and their packets are not shared. */
static void mark_unsaved(Effect *effect)
{
    if (effect->kind != EFFECT_SEND || effect->packet->references > 1)
        return;
    Arena arena = {0};
    Message message;
    codec_decode(effect->packet->bytes, effect->packet->size, &arena, &message);
    if (message.type == MESSAGE_VERDICT) {
        message.verdict.saved = SOME_BOOL(false);
        packet_release(effect->packet);
        effect->packet = codec_encode(&message);
    }
    arena_free(&arena);
}

static void start_saving(Outbox *outbox, int64_t now)
{
    if (outbox->flight.facts.count == 0) {
        outbox->flight = outbox->gathering;
        outbox->gathering = (Batch){0};
        outbox->held_for_flight = outbox->held.count;
    }
    outbox->saving = true;
    outbox->due = now + SAVE_SLOW_MS;
    /* First, so that the disk works while the shell writes to sockets. */
    EffectList *ready = &outbox->ready;
    ARRAY_PUSH(*ready, (Effect){0});
    memmove(ready->items + 1, ready->items, (ready->count - 1) * sizeof(Effect));
    ready->items[0] = (Effect){EFFECT_SAVE, .batch = &outbox->flight};
}

static void drop_effects(EffectList *effects)
{
    for (size_t i = 0; i < effects->count; i++) {
        if (effects->items[i].kind == EFFECT_SEND)
            packet_release(effects->items[i].packet);
        else if (effects->items[i].kind == EFFECT_NOTICE)
            free(effects->items[i].notice);
    }
    effects->count = 0;
}

Effects outbox_flush(Outbox *outbox, int64_t now)
{
    if (!outbox->saving && (outbox->failing ? now >= outbox->due : outbox_has_unsaved(outbox)))
        start_saving(outbox, now);
    for (size_t i = 0; outbox->failing && i < outbox->held.count; i++) {
        Effect *effect = &outbox->held.items[i];
        mark_unsaved(effect);
        /* Only the teacher's questions: each costs a copy of the database. */
        if (effect->kind == EFFECT_QUERY && effect->query->player == 0)
            lend_unsaved(outbox, effect->query);
    }
    if (outbox->failing || !outbox->saving)
        release(outbox, outbox->held.count);

    drop_effects(&outbox->given);
    EffectList emptied = outbox->given;
    outbox->given = outbox->ready;
    outbox->ready = emptied;
    /* Either a commit could hang, or a failed one waits to be tried again. */
    bool timed = outbox->saving != outbox->failing;
    return (Effects){outbox->given.items, outbox->given.count, timed ? outbox->due : GAME_NEVER};
}

void outbox_drop_given(Outbox *outbox)
{
    drop_effects(&outbox->given);
}

void outbox_free(Outbox *outbox)
{
    EffectList *lists[] = {&outbox->held, &outbox->ready, &outbox->given};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        drop_effects(lists[i]);
        free(lists[i]->items);
    }
    free_lent_texts(outbox);
    free(outbox->lent_texts.items);
    batch_free(&outbox->gathering);
    batch_free(&outbox->flight);
}
