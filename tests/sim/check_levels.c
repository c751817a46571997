/* Checks on levels, practice that counts, and the report of progress. */
#include "common/coach/skill.h"
#include "common/maths/judge.h"
#include "protocol/cards.h"
#include "protocol/mode.h"
#include "tests/sim/sim.h"

/* Some of these give a seat or a pupil another's level. */
bool may_change_level(const Message *request)
{
    return request->type == MESSAGE_SET_LEVEL || request->type == MESSAGE_MERGE_PUPILS ||
           request->type == MESSAGE_RENAME || may_change_class(request);
}

static int level_of(const SkillFact *fact)
{
    return skill_level(&(Skill){.standing = (int)fact->standing});
}

static void compare_skills(Sim *sim, const SkillFact *was, const SkillFact *is)
{
    if (was->standing == 0 || sim->level_asked_for)
        return;
    sim->tally[TALLY_LEVEL_MOVES] += level_of(was) != level_of(is);
    REQUIRE(sim, "levels", !was->fixed || (is->fixed && level_of(was) == level_of(is)),
            "a level that was fixed at %d comes loose, at %d", level_of(was), level_of(is));
}

void check_level_kept(Sim *sim, const Fact *fact)
{
    const Fact *before;
    if (fact->kind == FACT_PUPIL &&
        (before = fake_store_row(&sim->store, FACT_PUPIL, fact->pupil.id, 0)) != NULL)
        compare_skills(sim, &before->pupil.skill, &fact->pupil.skill);
    else if (fact->kind == FACT_SEAT && fact->seat.pupil == 0 &&
             (before = fake_store_row(&sim->store, FACT_SEAT, fact->seat.id, 0)) != NULL &&
             before->seat.pupil == 0)
        compare_skills(sim, &before->seat.skill, &fact->seat.skill);
    else if (fact->kind == FACT_PRACTICE && fact->practice.solved)
        ++*ledger_number(&sim->ledger, &sim->ledger.unsung, (uint64_t)fact->practice.player);
}

void note_drill(Tap *tap, const Ok *ok)
{
    const DealtHand *hand = &ok->hands.items[0];
    tap->drill = puzzle_shown(&(State){.cards = hand->cards,
                                       .faces = hand->faces,
                                       .target = ok->target.value,
                                       .edition = ok->edition,
                                       .operators = ok->operators});
}

/* A link's requests are handled in order, so any that still waits may replace the hand. */
bool solves_drill(const Tap *tap, const SoloWork *work)
{
    Hand hand = {0};
    cards_read(work->cards, work->faces, &hand, NULL);
    return tap->pending.count == 0 && tap->drill.hand.count > 0 &&
           hand_same(&hand, &tap->drill.hand) && work->target.value == tap->drill.target &&
           judge_answer(&tap->drill, work->expr).result == JUDGE_CORRECT;
}

void check_drill_solved(Sim *sim, int64_t player, bool is_stored)
{
    int64_t *unsung = ledger_number(&sim->ledger, &sim->ledger.unsung, (uint64_t)player);
    REQUIRE(sim, "practice", *unsung > 0 || !is_stored,
            "a hand that player %" PRId64 " has solved at their level is not stored", player);
    *unsung -= *unsung > 0;
    sim->tally[TALLY_DRILLS]++;
}

/* The weeks leave out each round that is a contest, which a whole match's figures cannot show. */
static bool mixes_modes(const Sim *sim, const PupilMatch *match)
{
    const FactRows *rounds = &sim->store.rows[FACT_ROUND];
    for (size_t i = 0; i < rounds->count; i++) {
        const RoundFact *round = &rounds->items[i]->round;
        if (round->match == match->match &&
            settings_from_text(round->settings).mode != mode_named(match->mode))
            return true;
    }
    return false;
}

void check_progress(Sim *sim, int64_t player)
{
    static const int64_t all_time[] = {0};
    Arena arena = {0};
    Message request = {MESSAGE_PUPIL_REPORT, .pupil_report = {.player = player}};
    const PupilReport *report = real_store_ask(sim, request, &arena)->pupil;
    request = (Message){MESSAGE_PROGRESS_REPORT,
                        .progress_report = {.player = player, .weeks = {all_time, 1}}};
    const ProgressWeek *total = real_store_ask(sim, request, &arena)->progress->total;
    int64_t faced = 0, solved = 0;
    bool is_mixed = false;
    for (size_t i = 0; i < report->matches.count; i++) {
        const PupilMatch *match = &report->matches.items[i];
        bool counts = !mode_of(mode_named(match->mode))->contest;
        is_mixed |= mixes_modes(sim, match);
        faced += counts * match->tally->faced;
        solved += counts * match->tally->solved;
    }
    REQUIRE(sim, "reports_agree", is_mixed || (total->faced == faced && total->solved == solved),
            "player %" PRId64 " has solved %" PRId64 " of %" PRId64 " by the week, and %" PRId64
            " of %" PRId64 " by the match",
            player, total->solved, total->faced, solved, faced);
    arena_free(&arena);
}
