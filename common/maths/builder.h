/* An answer as it is put together, by tapping cards or typing. It knows nothing of any screen.
 * Cards are named by their place on the table, which a shuffle changes. A Builder is a plain
 * value. A function that returns false has changed nothing. While typed digits are only the start
 * of a card, like the 1 of a 12, nothing else can follow them. */
#ifndef RACE24_COMMON_MATHS_BUILDER_H
#define RACE24_COMMON_MATHS_BUILDER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/base/rng.h"
#include "common/maths/puzzle.h"

#define BUILDER_MAX_TOKENS 48
#define BUILDER_TEXT_SIZE (BUILDER_MAX_TOKENS * 4 + HAND_MAX_CARDS * (CARD_TEXT_SIZE + 1))

typedef struct {
    char symbol; /* one of + - * / ( ), ^ for a power or a root, or 0 for a number */
    Operator op; /* of a power or a root; a sign while a typed ^ waits for its 2 or 3 */
    int card;    /* a number's index in the hand; -1 while it is only the start of a face */
    int like;    /* as typed so far, it is the first `length` bytes of the face with this index */
    int length;
    bool typed; /* another character may extend it */
} BuilderToken;

typedef struct {
    Puzzle puzzle;             /* as dealt */
    int order[HAND_MAX_CARDS]; /* for each place, an index in the hand */
    BuilderToken tokens[BUILDER_MAX_TOKENS];
    int count;
} Builder;

/* Starts afresh with a new deal. */
void builder_start(Builder *builder, const Puzzle *puzzle);

/* The card at `place`, counted from 0, and whether the expression holds it. */
Card builder_card(const Builder *builder, int place);
bool builder_is_used(const Builder *builder, int place);
bool builder_all_used(const Builder *builder);

/* Appends the card at `place`, unless it is used. Straight after another number it stays apart
 * from it ("1 2", never "12"), which the judge calls invalid. */
bool builder_add_card(Builder *builder, int place);

/* Appends a bracket, or a sign that the rules allow. Order is not checked: that is for the judge to
 * explain. */
bool builder_add_symbol(Builder *builder, char symbol);

/* Whether the pad has a key for this sign, power or root. */
bool builder_has_key(const Builder *builder, Operator op);

/* Appends any operator that has a key. A power follows its operand, and a root comes before it. */
bool builder_add_operator(Builder *builder, Operator op);

/* Takes a typed character: any spelling of a sign, bracket, power or root that the judge accepts
 * but for the words sqrt and cbrt; part of a face; or a space, which ends a number. A character
 * extends the number being typed if a free card starts that way, and otherwise starts a free card
 * or is a sign. False if it can be none of these. */
bool builder_type(Builder *builder, int32_t code);

/* Removes the last sign, bracket or whole number, and frees its card. */
bool builder_undo(Builder *builder);

/* Empties the expression, and keeps the cards where they are. */
void builder_clear(Builder *builder);

/* Moves the cards, visibly unless all are equal. The expression stays, and so do its cards. */
void builder_shuffle(Builder *builder, Rng *rng);

/* The expression in ASCII, as the judge reads it. Returns the length. */
size_t builder_text(const Builder *builder, char out[BUILDER_TEXT_SIZE]);

#endif
