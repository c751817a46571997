-- Version 3: levels, sprints and practice.

-- A Skill of common/coach/skill.h. While `standing` is 0, the level is guessed from the rating.
ALTER TABLE pupils ADD standing INTEGER NOT NULL DEFAULT 0;
ALTER TABLE pupils ADD best_standing INTEGER NOT NULL DEFAULT 0;
ALTER TABLE pupils ADD owed_ms INTEGER NOT NULL DEFAULT 0;
ALTER TABLE pupils ADD hands_learnt INTEGER NOT NULL DEFAULT 0;
ALTER TABLE pupils ADD level_fixed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD standing INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD best_standing INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD owed_ms INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD hands_learnt INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD level_fixed INTEGER NOT NULL DEFAULT 0;

ALTER TABLE seats ADD nonce TEXT; -- that it was joined with, until the token is first used

-- The Keepsakes of server/game/state/facts.h.
ALTER TABLE pupils ADD avatar INTEGER;
ALTER TABLE pupils ADD most_solved INTEGER NOT NULL DEFAULT 0;
ALTER TABLE pupils ADD best_match INTEGER;
ALTER TABLE seats ADD avatar INTEGER;
ALTER TABLE seats ADD most_solved INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD best_match INTEGER;
UPDATE seats SET most_solved = most FROM (
    SELECT seat_id, max(solved) AS most FROM (
        SELECT seat_id, count(*) AS solved FROM plays WHERE ending IN ('solved', 'called')
        GROUP BY seat_id, match_id)
    GROUP BY seat_id)
WHERE seat_id = seats.id;
UPDATE pupils SET most_solved = most FROM (
    SELECT pupil_id, max(most_solved) AS most FROM seats GROUP BY pupil_id)
WHERE pupil_id = pupils.id;

ALTER TABLE attempts ADD cue TEXT; -- a hint without its words

-- A sprint is one round, whose hands are numbered as tables in the order of dealing.
ALTER TABLE hands ADD level INTEGER;                        -- that it was dealt for
ALTER TABLE hands ADD seat_id INTEGER REFERENCES seats;     -- in a sprint: whose it is
ALTER TABLE hands ADD opened_ms INTEGER NOT NULL DEFAULT 0; -- on the round's clock

ALTER TABLE plays ADD level INTEGER; -- the seat's own, once the hand had ended

ALTER TABLE attempts ADD step_ms INTEGER; -- how long a typed step took, by the client's clock
-- All that the grid of number facts reads.
CREATE INDEX steps_by_seat ON attempts
    (seat_id, seq, made_at, round_number, table_number, typed, result, step_ms, kind)
WHERE kind = 'step';

-- A hand that a seat practised at its level, outside any match.
CREATE TABLE practice (
    seat_id    INTEGER NOT NULL REFERENCES seats,
    dealt_at   INTEGER NOT NULL,
    edition    TEXT NOT NULL,
    cards      TEXT NOT NULL,
    target     INTEGER NOT NULL,
    dots       INTEGER NOT NULL,
    hand_level INTEGER NOT NULL,
    tries      INTEGER NOT NULL,
    hints      INTEGER NOT NULL,
    elapsed_ms INTEGER NOT NULL,
    solved     INTEGER NOT NULL,
    level      INTEGER NOT NULL, -- the seat's own, afterwards
    PRIMARY KEY (seat_id, dealt_at)
) WITHOUT ROWID;
