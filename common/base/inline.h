/* For the few functions of an innermost loop that shrink when an argument is a constant. */
#ifndef RACE24_COMMON_BASE_INLINE_H
#define RACE24_COMMON_BASE_INLINE_H

#define ALWAYS_INLINE static inline __attribute__((always_inline))

#endif
