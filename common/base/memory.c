#include "common/base/memory.h"

#include <stdalign.h>
#include <stdint.h>
#include <string.h>

enum { FIRST_CAPACITY = 4, FIRST_BLOCK_BYTES = 512, LARGEST_BLOCK_BYTES = 64 * 1024 };

struct ArenaBlock {
    struct ArenaBlock *older;
    size_t used, size;
    max_align_t bytes[];
};

static size_t bytes_for(size_t count, size_t size)
{
    if (size != 0 && count > SIZE_MAX / 4 / size)
        abort();
    return count * size == 0 ? 1 : count * size;
}

static void *or_abort(void *memory)
{
    if (memory == NULL)
        abort();
    return memory;
}

void *memory_new(size_t count, size_t size)
{
    return or_abort(calloc(1, bytes_for(count, size)));
}

char *memory_copy_text(const char *text)
{
    if (text == NULL)
        return NULL;
    size_t size = strlen(text) + 1;
    return memcpy(memory_new(size, 1), text, size);
}

void *memory_enlarge(void *items, size_t *capacity, size_t needed, size_t size)
{
    size_t doubled = *capacity == 0 ? FIRST_CAPACITY : *capacity * 2;
    *capacity = needed > doubled ? needed : doubled;
    return or_abort(realloc(items, bytes_for(*capacity, size)));
}

size_t memory_grown_bytes(size_t capacity, size_t count, size_t size)
{
    while (capacity < count)
        capacity = capacity == 0 ? FIRST_CAPACITY : capacity * 2;
    return capacity * size;
}

static struct ArenaBlock *add_block(Arena *arena, size_t needed)
{
    size_t size = arena->newest == NULL ? FIRST_BLOCK_BYTES : arena->newest->size * 2;
    if (size > LARGEST_BLOCK_BYTES)
        size = LARGEST_BLOCK_BYTES;
    if (size < needed)
        size = needed;
    struct ArenaBlock *block = or_abort(malloc(sizeof *block + size));
    block->older = arena->newest;
    block->used = 0;
    block->size = size;
    return arena->newest = block;
}

void *arena_new(Arena *arena, size_t count, size_t size)
{
    const size_t step = alignof(max_align_t);
    size_t needed = (bytes_for(count, size) + step - 1) / step * step;
    struct ArenaBlock *block = arena->newest;
    if (block == NULL || block->size - block->used < needed)
        block = add_block(arena, needed);
    void *room = (char *)block->bytes + block->used;
    block->used += needed;
    return memset(room, 0, needed);
}

char *arena_copy_text(Arena *arena, const char *text)
{
    if (text == NULL)
        return NULL;
    size_t size = strlen(text) + 1;
    return memcpy(arena_new(arena, size, 1), text, size);
}

void arena_free(Arena *arena)
{
    while (arena->newest != NULL) {
        struct ArenaBlock *older = arena->newest->older;
        free(arena->newest);
        arena->newest = older;
    }
}
