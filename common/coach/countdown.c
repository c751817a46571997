/* Each set of cards that makes the target gets a graph of its solutions, which is sorted into
 * methods like any other. Smaller sets come first, so a method is met before any padded form of it,
 * and those are dropped by their key. */
#include "common/coach/countdown.h"

#include <math.h>

#include "common/coach/place_index.h"
#include "common/solver/countdown.h"
#include "common/solver/split.h"

/* A puzzle is easy when it has many methods or short ones: each further card makes a method this
 * many times as hard to come upon. The other two put a third of the deck under each count of dots.
 */
#define CARD_FACTOR 6.0
#define MIDDLE_EFFORT 7.3
#define EFFORT_SPREAD 1.2

/* A graph while it is built. */
typedef struct {
    Reach *reach;
    SolutionGraph *graph;
    PlaceIndex *index; /* of its nodes */
    uint32_t node;     /* whose steps are being added */
} Grower;

static uint32_t node_of(Grower grower, Part part);

static bool add_step(Part left, Operator op, Part right, void *context)
{
    const Grower *grower = context;
    SolutionGraph *graph = grower->graph;
    GraphStep step = {.op = op, .left = node_of(*grower, left)};
    step.right = node_of(*grower, right);
    GraphNode *node = &graph->nodes.items[grower->node];
    step.next = node->first_step;
    node->first_step = (uint32_t)graph->steps.count;
    ARRAY_PUSH(graph->steps, step);
    return true;
}

static uint32_t node_of(Grower grower, Part part)
{
    SolutionGraph *graph = grower.graph;
    uint32_t hash = place_index_hash((uint64_t)part.value, part.set);
    for (const PlaceSlot *at = place_index_first(grower.index, hash); at->place;
         at = place_index_next(grower.index, at)) {
        const GraphNode *node = &graph->nodes.items[at->place];
        if (node->cards == part.set && node->value.num == part.value)
            return at->place;
    }
    grower.node = (uint32_t)graph->nodes.count;
    place_index_add(grower.index, hash, grower.node);
    ARRAY_PUSH(graph->nodes, (GraphNode){.value = fraction_whole(part.value), .cards = part.set});
    countdown_last_steps(grower.reach, part, add_step, &grower);
    return grower.node;
}

/* The methods of one set of cards, and how many of them have been taken. */
typedef struct {
    SolutionGraph graph;
    Catalogue catalogue;
    size_t taken;
} Pile;

static void pile_make(Pile *pile, Reach *reach, Part whole)
{
    *pile = (Pile){.graph = {.twins = reach->twins, .most_bytes = SIZE_MAX}};
    ARRAY_PUSH(pile->graph.nodes, (GraphNode){0});
    ARRAY_PUSH(pile->graph.steps, (GraphStep){0});
    PlaceIndex index = place_index_new(64);
    pile->graph.root = node_of((Grower){reach, &pile->graph, .index = &index}, whole);
    free(index.slots);
    catalogue_make(&pile->catalogue, &pile->graph);
}

static const Way *pile_top(const Pile *pile)
{
    return pile->taken < pile->catalogue.count ? &pile->catalogue.methods[pile->taken] : NULL;
}

/* NULL once all are empty. */
static Pile *easiest_pile(Pile *piles, size_t count)
{
    Pile *best = NULL;
    for (Pile *pile = piles; pile < piles + count; pile++)
        if (pile_top(pile) && (!best || pile_top(pile)->ease > pile_top(best)->ease))
            best = pile;
    return best;
}

typedef struct {
    MethodVisitor *visit;
    void *context;
    ARRAY(uint64_t) keys; /* of the methods so far */
    double ease;          /* of them all */
} Listing;

static bool is_listed(const Listing *listing, uint64_t key)
{
    for (size_t i = 0; i < listing->keys.count; i++)
        if (listing->keys.items[i] == key)
            return true;
    return false;
}

/* Lists the new methods in some piles, and frees them. False if the visitor ended the list. */
static bool list_piles(Listing *listing, Pile *piles, size_t count)
{
    bool more = true;
    for (Pile *pile; more && (pile = easiest_pile(piles, count)) != NULL; pile->taken++) {
        Expr method;
        catalogue_write(&pile->catalogue, pile_top(pile), &method);
        uint64_t key = countdown_method_key(&method);
        if (is_listed(listing, key))
            continue;
        ARRAY_PUSH(listing->keys, key);
        listing->ease += pow(CARD_FACTOR, -(method.count + 1) / 2.0);
        more = !listing->visit || listing->visit(&method, key, listing->context);
    }
    for (size_t i = 0; i < count; i++) {
        catalogue_free(&piles[i].catalogue);
        graph_free(&piles[i].graph);
    }
    return more;
}

static void list_methods(Listing *listing, Reach *reach, int64_t target)
{
    Pile piles[1 << (HAND_MAX_CARDS - 1)];
    Part whole = {.value = target};
    for (bool more = countdown_next_set(reach, &whole); more;) {
        size_t count = 0;
        for (int size = split_size(whole.set); more && split_size(whole.set) == size;
             more = countdown_next_set(reach, &whole))
            pile_make(&piles[count++], reach, whole);
        more &= list_piles(listing, piles, count);
    }
}

/* If it returns true, the caller releases `reach`. */
static bool open_puzzle(Reach *reach, const Puzzle *puzzle)
{
    if (!reach_fits(puzzle->hand.cards, (size_t)puzzle->hand.count))
        return false;
    *reach = (Reach){.banned = puzzle->rules.banned};
    reach_open(reach, puzzle->hand.cards, (size_t)puzzle->hand.count);
    return true;
}

Grade countdown_methods(const Puzzle *puzzle, MethodVisitor *visit, void *context)
{
    Listing listing = {.visit = visit, .context = context};
    Reach reach;
    if (open_puzzle(&reach, puzzle)) {
        list_methods(&listing, &reach, puzzle->target);
        reach_free(&reach);
    }
    free(listing.keys.items);
    if (listing.keys.count == 0)
        return (Grade){.difficulty = 1};
    double difficulty = 1 / (1 + exp((log(listing.ease) + MIDDLE_EFFORT) / EFFORT_SPREAD));
    return (Grade){
        .solvable = true,
        .difficulty = difficulty,
        .dots = 1 + (difficulty >= 1.0 / 3) + (difficulty >= 2.0 / 3),
    };
}

typedef struct {
    const Card *needed;
    Expr *out;
} Choice;

static bool choose(const Expr *method, uint64_t key, void *context)
{
    (void)key;
    const Choice *choice = context;
    for (const ExprNode *node = method->nodes; node < method->nodes + method->count; node++) {
        if (node->is_number && (!choice->needed || card_equal(node->card, *choice->needed))) {
            *choice->out = *method;
            return false;
        }
    }
    return true;
}

bool countdown_easiest(const Puzzle *puzzle, const Card *needed, Expr *out)
{
    out->count = 0;
    countdown_methods(puzzle, choose, &(Choice){needed, out});
    return out->count > 0;
}

bool countdown_is_solvable(const Puzzle *puzzle)
{
    Reach reach;
    if (!open_puzzle(&reach, puzzle))
        return false;
    bool solvable = countdown_solve(&reach, puzzle->target, NULL);
    reach_free(&reach);
    return solvable;
}

int64_t countdown_nearest(const Puzzle *puzzle, Expr *out)
{
    out->count = 0;
    Reach reach;
    if (!open_puzzle(&reach, puzzle))
        return 0;
    int64_t nearest = countdown_nearest_value(&reach, puzzle->target);
    countdown_solve(&reach, nearest, out);
    reach_free(&reach);
    return nearest;
}
