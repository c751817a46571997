/* Whose progress is asked for, and in which weeks. */
#ifndef RACE24_SERVER_STORE_REPORTS_PROGRESS_SURVEY_H
#define RACE24_SERVER_STORE_REPORTS_PROGRESS_SURVEY_H

#include "common/maths/edition.h"
#include "protocol/message.h"
#include "server/store/database.h"

/* SQL for a person's seats, given their `pupil` as ?1 and their `player` as ?2. */
#define PERSON_SEATS "(SELECT id FROM seats WHERE pupil_id = ?1 OR id = ?2)"

/* A pupil, or a seat that is no pupil's. */
typedef struct {
    int64_t pupil, player, roster;
    const char *name;
    const char *title, *school_id; /* may be NULL */
    int64_t level;                 /* 0 if none has been stored */
    bool fixed;
} Person;

typedef struct {
    int64_t start;
    const char *date; /* of its first day, where the teacher is */
} Week;

typedef struct {
    Database *database;
    OnProgress asked;
    Edition edition; /* if one was asked for */
    const char *title;
    ARRAY(Week) weeks; /* at least one */
    ARRAY(Person) people;
    Arena texts;
    Code code;
    Phrase refusal; /* without a key while all is well */
} Survey;

/* With no class, pupil or seat named, it takes everyone. `usual_weeks` is how many it takes if none
 * are given. False if it is refused; it must be freed either way. */
bool survey_open(Survey *survey, Database *database, const OnProgress *asked, int usual_weeks);
void survey_free(Survey *survey);

/* The index of the week that a moment falls in; -1 if it comes before the first. */
int survey_week_of(const Survey *survey, int64_t at);

bool survey_takes(const Survey *survey, Edition edition);

#endif
