/* The one judge of answers, for the server and the clients alike. */
#ifndef RACE24_COMMON_MATHS_JUDGE_H
#define RACE24_COMMON_MATHS_JUDGE_H

#include <stdbool.h>
#include <stdint.h>

#include "common/maths/expr.h"
#include "common/maths/fraction.h"
#include "common/maths/puzzle.h"
#include "common/maths/slip.h"
#include "common/text/words.h"

/* The first that applies. */
typedef enum {
    JUDGE_INVALID,
    JUDGE_WRONG_CARDS,
    JUDGE_DIV_ZERO,
    JUDGE_TOO_LARGE,  /* no verdict: a step is beyond 64 bits, as none is with six cards to 99 */
    JUDGE_WRONG_RULE, /* a sign or a step that the rules forbid */
    JUDGE_WRONG_VALUE,
    JUDGE_NEAR,
    JUDGE_CORRECT,
} JudgeResult;

typedef struct {
    JudgeResult result;
    bool has_value; /* from JUDGE_WRONG_VALUE on */
    Fraction value;
    Expr expr; /* made of the dealt cards from JUDGE_DIV_ZERO on; before that it may be empty */
    Slip slip;
    Phrase phrase; /* for the answer's author; it names the kind of slip, not how to mend it */
    Phrase plain;  /* the same with no diagnosis, for rooms where hints are off */
} Judgement;

/* Judges `text`, which may hold any bytes. */
Judgement judge_answer(const Puzzle *puzzle, const char *text);

/* The same for up to EXPR_MAX_NUMBERS cards, which is more than a Puzzle holds. */
Judgement judge_cards(const Card *cards, int count, int64_t target, PuzzleRules rules,
                      const char *text);

/* The name on the wire, such as "wrong_cards". */
const char *judge_result_name(JudgeResult result);

/* Reads `text` as the judge would, whether or not it is right: for the steps of a method. False if
 * it is no expression. */
bool judge_read(const Puzzle *puzzle, const char *text, Expr *out);

/* For live previews: whether `text` is an expression with a value, whatever the cards. The value
 * comes as a card, so that it has the edition's kind of face. */
bool judge_preview(const Puzzle *puzzle, const char *text, Card *value);

/* Reads the last step that a pupil names at the buzzer, such as "12/(1/2)", whose numbers need not
 * be cards. It may have no value, and then its `result` has den 0. False if it is no step. */
bool judge_read_step(const Puzzle *puzzle, const char *text, ExprStep *out);

/* The other reading of a step that ends in a division: 5*24/5 as 5 times 24/5. False if there is
 * none. */
bool judge_read_step_by_fraction(const Puzzle *puzzle, const char *text, ExprStep *out);

#endif
