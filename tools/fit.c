/* race24-fit TIMES.CSV: fits the difficulty model to people's solve times for the target 24.
 * After a heading, each line starts with a hand, a comma and its seconds. The cross-validated
 * correlation goes to standard error, and a new common/coach/weights.def to standard output.
 *
 * The model predicts a hand's rank among the times, from 0 to 1. It is fitted by damped
 * Gauss-Newton steps on the squared error, with a ridge penalty. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/rng.h"
#include "common/coach/grade.h"

#define FOLDS 10
#define ROUNDS 60
#define RIDGE 0.02
#define N EFFORT_COUNT

typedef struct {
    double at[N];
} Vector;

typedef ARRAY(Vector) Vectors;

typedef struct {
    Vector hand;       /* its features */
    Vectors solutions; /* the features of each, summed over its steps */
    double rank;
    int fold;
} Sample;

typedef ARRAY(Sample) Samples;
typedef ARRAY(double) Numbers;

static double dot(const Vector *a, const Vector *b)
{
    double sum = 0;
    for (int i = 0; i < N; i++)
        sum += a->at[i] * b->at[i];
    return sum;
}

static void add_scaled(Vector *sum, const Vector *more, double scale)
{
    for (int i = 0; i < N; i++)
        sum->at[i] += more->at[i] * scale;
}

/* The caller frees the items. */
static Vectors solutions_of(const SolutionGraph *graph, uint32_t node)
{
    Vectors all = {0};
    uint32_t at = graph->nodes.items[node].first_step;
    if (!at)
        ARRAY_PUSH(all, (Vector){{0}});
    for (; at; at = graph->steps.items[at].next) {
        const GraphStep *step = &graph->steps.items[at];
        Vectors left = solutions_of(graph, step->left);
        Vectors right = solutions_of(graph, step->right);
        for (size_t i = 0; i < left.count * right.count; i++) {
            Vector sum = left.items[i / right.count];
            add_scaled(&sum, &right.items[i % right.count], 1);
            effort_step_features(graph, node, step, sum.at);
            ARRAY_PUSH(all, sum);
        }
        free(left.items);
        free(right.items);
    }
    return all;
}

/* The difficulty that grade_puzzle would give, and its derivative by each weight. */
static double predict(const Vector *weights, const Sample *sample, Vector *slopes)
{
    double total = 0;
    Vector expected = {{0}};
    for (size_t i = 0; i < sample->solutions.count; i++) {
        double ease = exp(-dot(weights, &sample->solutions.items[i]));
        total += ease;
        add_scaled(&expected, &sample->solutions.items[i], ease);
    }
    Vector amounts = sample->hand;
    amounts.at[EFFORT_SLOPE] = -log(total);
    double difficulty = 1 / (1 + exp(-dot(weights, &amounts)));
    add_scaled(&amounts, &expected, weights->at[EFFORT_SLOPE] / total);
    *slopes = (Vector){{0}};
    add_scaled(slopes, &amounts, difficulty * (1 - difficulty));
    return difficulty;
}

/* The loss at some weights, and the normal equations for a step from there. */
typedef struct {
    double loss;
    Vector rows[N], downhill;
} Equations;

static Equations linearise(const Samples *samples, int left_out, const Vector *weights)
{
    Equations equations = {.loss = RIDGE * dot(weights, weights)};
    add_scaled(&equations.downhill, weights, -RIDGE);
    for (int i = 0; i < N; i++)
        equations.rows[i].at[i] = RIDGE;
    for (size_t s = 0; s < samples->count; s++) {
        if (samples->items[s].fold == left_out)
            continue;
        Vector slopes;
        double error = samples->items[s].rank - predict(weights, &samples->items[s], &slopes);
        equations.loss += error * error;
        add_scaled(&equations.downhill, &slopes, error);
        for (int i = 0; i < N; i++)
            add_scaled(&equations.rows[i], &slopes, slopes.at[i]);
    }
    return equations;
}

/* The matrix is positive definite, so elimination needs no pivoting. */
static Vector solve(Equations equations, double damping)
{
    Vector *rows = equations.rows;
    Vector step = equations.downhill;
    for (int i = 0; i < N; i++)
        rows[i].at[i] += damping;
    for (int i = 0; i < N; i++) {
        for (int row = 0; row < N; row++) {
            double scale = row == i ? 0 : -rows[row].at[i] / rows[i].at[i];
            add_scaled(&rows[row], &rows[i], scale);
            step.at[row] += step.at[i] * scale;
        }
    }
    for (int i = 0; i < N; i++)
        step.at[i] /= rows[i].at[i];
    return step;
}

/* Starts from nothing, never from the committed weights, which have seen every fold. */
static Vector fit(const Samples *samples, int left_out)
{
    Vector weights = {.at[EFFORT_SLOPE] = 0.5};
    Equations here = linearise(samples, left_out, &weights);
    double damping = 10;
    for (int round = 0; round < ROUNDS; round++) {
        Vector trial = solve(here, damping);
        add_scaled(&trial, &weights, 1);
        Equations there = linearise(samples, left_out, &trial);
        if (there.loss < here.loss) {
            weights = trial;
            here = there;
            damping /= 2;
        } else {
            damping *= 4;
        }
    }
    return weights;
}

/* From 0 to 1. Equal values share the middle of their ranks. */
static double rank_of(const Numbers *values, size_t which)
{
    double below = 0;
    for (size_t i = 0; i < values->count; i++)
        below += values->items[i] == values->items[which] ? 0.5
                                                          : values->items[i] < values->items[which];
    return below / (double)values->count;
}

static double spearman(const Samples *samples, const Numbers *predictions)
{
    double both = 0;
    double actual_squares = 0;
    double predicted_squares = 0;
    for (size_t i = 0; i < samples->count; i++) {
        double actual = samples->items[i].rank - 0.5;
        double predicted = rank_of(predictions, i) - 0.5;
        both += actual * predicted;
        actual_squares += actual * actual;
        predicted_squares += predicted * predicted;
    }
    return both / sqrt(actual_squares * predicted_squares);
}

/* The correlation when each hand is predicted by the weights given for its fold. */
static double score(const Samples *samples, const Vector weights[FOLDS])
{
    Numbers predictions = {0};
    for (size_t i = 0; i < samples->count; i++) {
        Vector slopes;
        const Sample *sample = &samples->items[i];
        ARRAY_PUSH(predictions, predict(&weights[sample->fold], sample, &slopes));
    }
    double correlation = spearman(samples, &predictions);
    free(predictions.items);
    return correlation;
}

static bool read_sample(char *line, Sample *sample, double *seconds)
{
    char *comma = strchr(line, ',');
    if (!comma)
        return false;
    *comma = '\0';
    *seconds = strtod(comma + 1, NULL);
    Hand hand;
    if (!(*seconds > 0) || hand_parse(line, &hand) != HAND_OK || hand.count != 4)
        return false;
    SolutionGraph graph;
    graph_of_puzzle(&graph, &(Puzzle){hand, .target = 24});
    if (graph.root)
        sample->solutions = solutions_of(&graph, graph.root);
    effort_hand_features(&hand, 24, sample->hand.at);
    graph_free(&graph);
    return sample->solutions.count > 0;
}

static bool read_samples(FILE *file, const char *path, Samples *samples)
{
    Rng rng;
    rng_seed_number(&rng, 24);
    Numbers times = {0};
    bool good = true;
    char line[1024];
    for (int number = 1; good && fgets(line, sizeof line, file); number++) {
        if (number == 1 || line[strspn(line, " \r\n")] == '\0')
            continue;
        Sample sample = {.fold = (int)rng_below(&rng, FOLDS)};
        double seconds = 0;
        good = read_sample(line, &sample, &seconds);
        if (!good)
            fprintf(stderr, "%s:%d: expected four cards that make 24, then a time\n", path, number);
        ARRAY_PUSH(*samples, sample);
        ARRAY_PUSH(times, seconds);
    }
    for (size_t i = 0; i < times.count; i++)
        samples->items[i].rank = rank_of(&times, i);
    free(times.items);
    if (good && samples->count < N)
        fprintf(stderr, "%s: %d weights need at least as many hands\n", path, N);
    return good && samples->count >= N;
}

static void print_weights(const Vector *weights)
{
    puts(
        "/* The difficulty model: WEIGHT(name, value, meaning). tools/fit.c writes the values. */");
#define WEIGHT(name, value, meaning) \
    printf("WEIGHT(%s, %.3f, \"%s\")\n", #name, weights->at[EFFORT_##name], meaning);
#include "common/coach/weights.def"
#undef WEIGHT
}

static void report(const Samples *samples)
{
    Vector weights[FOLDS];
    for (int fold = 0; fold < FOLDS; fold++)
        weights[fold] = fit(samples, fold);
    fprintf(stderr, "%zu hands, %d weights. Spearman correlation with solve time:\n",
            samples->count, N);
    fprintf(stderr, "  %.3f on hands left out of the fit, in %d folds\n", score(samples, weights),
            FOLDS);
    weights[0] = fit(samples, -1);
    for (int fold = 1; fold < FOLDS; fold++)
        weights[fold] = weights[0];
    fprintf(stderr, "  %.3f when fitted to all of them\n", score(samples, weights));
    print_weights(&weights[0]);
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("Usage: race24-fit TIMES.CSV > weights.def\n", stderr);
        return 2;
    }
    FILE *file = fopen(argv[1], "r");
    if (!file) {
        perror(argv[1]);
        return 2;
    }
    Samples samples = {0};
    bool good = read_samples(file, argv[1], &samples);
    fclose(file);
    if (good)
        report(&samples);
    for (size_t i = 0; i < samples.count; i++)
        free(samples.items[i].solutions.items);
    free(samples.items);
    return good ? 0 : 2;
}
