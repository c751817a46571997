/* Allocation. Every size in Race24 has a stated bound, so running out of memory is not an
 * input error: these functions end the program instead of returning NULL. */
#ifndef RACE24_COMMON_BASE_MEMORY_H
#define RACE24_COMMON_BASE_MEMORY_H

#include <stddef.h>
#include <stdlib.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Zeroed room for `count` items, never NULL. The caller frees it with free(). */
void *memory_new(size_t count, size_t size);

/* A copy of `text`, or NULL for NULL. The caller frees it with free(). */
char *memory_copy_text(const char *text);

void *memory_enlarge(void *items, size_t *capacity, size_t needed, size_t size);

/* Returns `items`, moved if need be so that it has room for `needed`. */
static inline void *memory_grow(void *items, size_t *capacity, size_t needed, size_t size)
{
    return needed <= *capacity ? items : memory_enlarge(items, capacity, needed, size);
}

/* A growable array. All zeros is empty, and free(items) releases it. */
#define ARRAY(Type)             \
    struct {                    \
        Type *items;            \
        size_t count, capacity; \
    }

/* NOLINTNEXTLINE(bugprone-sizeof-expression): the items may well be pointers. */
#define ARRAY_ITEM_SIZE(array) (sizeof *(array).items)

/* The bytes that an array will take once it has been pushed up to `count` items. */
size_t memory_grown_bytes(size_t capacity, size_t count, size_t size);
#define ARRAY_BYTES_AT(array, count) \
    memory_grown_bytes((array).capacity, count, ARRAY_ITEM_SIZE(array))

/* Appends a value. `array` is evaluated more than once. */
#define ARRAY_PUSH(array, ...)                                                                     \
    ((array).items =                                                                               \
         memory_grow((array).items, &(array).capacity, (array).count + 1, ARRAY_ITEM_SIZE(array)), \
     (array).items[(array).count] = (__VA_ARGS__), (void)(array).count++)

/* Takes out every item that equals `value`, and keeps the order of the rest. */
#define ARRAY_REMOVE(array, value)                          \
    do {                                                    \
        size_t kept_ = 0;                                   \
        for (size_t i_ = 0; i_ < (array).count; i_++)       \
            if ((array).items[i_] != (value))               \
                (array).items[kept_++] = (array).items[i_]; \
        (array).count = kept_;                              \
    } while (0)

/* Many allocations that are released together. All zeros is empty. */
typedef struct {
    struct ArenaBlock *newest;
} Arena;

/* Zeroed room for `count` items, valid until arena_free. Never NULL. */
void *arena_new(Arena *arena, size_t count, size_t size);

/* A copy of `text`, or NULL for NULL. */
char *arena_copy_text(Arena *arena, const char *text);

/* Releases everything, and leaves the arena empty and usable. */
void arena_free(Arena *arena);

#endif
