#include "server/game/verdict.h"

#include "common/coach/methods.h"

AttemptFact verdict_of(Request *request, const Judgement *judgement, bool diagnose)
{
    char text[EXPR_TEXT_SIZE];
    AttemptFact fact = {
        .result = judge_result_name(judgement->result),
        .message = request_say(request, diagnose ? judgement->phrase : judgement->plain),
        .slip = judgement->slip != SLIP_NONE ? slip_name(judgement->slip) : NULL,
    };
    if (judgement->result >= JUDGE_DIV_ZERO) {
        expr_print_grouped(&judgement->expr, text, sizeof text);
        fact.expr = arena_copy_text(&request->arena, text);
    }
    if (judgement->has_value) {
        fraction_format(judgement->value, text);
        fact.value = arena_copy_text(&request->arena, text);
    }
    if (judgement->result == JUDGE_CORRECT)
        fact.method = method_key(&judgement->expr);
    return fact;
}
