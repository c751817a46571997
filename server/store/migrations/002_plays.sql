-- Version 2: who had each hand. docs/reports.md says what becomes of version 1's figures.

ALTER TABLE pupils ADD more_seconds INTEGER NOT NULL DEFAULT 0;
UPDATE pupils SET more_seconds = (
    SELECT coalesce(max(seats.more_seconds), 0) FROM seats JOIN rooms ON rooms.id = room_id
    WHERE pupil_id = pupils.id AND status <> 'retired' AND NOT closed);

ALTER TABLE matches ADD paused INTEGER NOT NULL DEFAULT 0; -- by the teacher

ALTER TABLE entrants ADD head_start INTEGER NOT NULL DEFAULT 0; -- thousandths of a point
ALTER TABLE entrants ADD removed INTEGER NOT NULL DEFAULT 0;    -- by the teacher
UPDATE entrants SET removed = 1
WHERE seat_id IN (SELECT id FROM seats WHERE status = 'removed')
  AND match_id = (SELECT max(match_id) FROM entrants own WHERE own.seat_id = entrants.seat_id);

-- The round that a late answer or a correction is about, if not the one in which it came.
ALTER TABLE attempts ADD earlier_round INTEGER;

ALTER TABLE hands ADD target INTEGER NOT NULL DEFAULT 0;
ALTER TABLE hands ADD edition TEXT NOT NULL DEFAULT 'classic';
-- Version 1 counted a hand's players without naming them. `unnamed` is that count less the plays
-- made below, and `unnamed_missed` says whether they count as having missed the hand.
ALTER TABLE hands RENAME players TO unnamed;
ALTER TABLE hands ADD unnamed_missed INTEGER NOT NULL DEFAULT 0;

-- A seat had a hand: it was connected while the hand was in play.
CREATE TABLE plays (
    match_id      INTEGER NOT NULL REFERENCES matches,
    round_number  INTEGER NOT NULL,
    seat_id       INTEGER NOT NULL REFERENCES seats,
    table_number  INTEGER NOT NULL,
    from_ms       INTEGER NOT NULL, -- on the hand's clock
    until_ms      INTEGER,          -- NULL while the seat still has it
    ending        TEXT,             -- solved, called, taken, skipped, missed; NULL while in play
    rating_change INTEGER NOT NULL,
    PRIMARY KEY (match_id, round_number, seat_id, table_number)
) WITHOUT ROWID;

-- The rest makes plays by the rules that version 1's reports applied each time they were read.

-- Whoever did anything with a hand had it.
CREATE TEMP TABLE holders (
    match_id INTEGER, round_number INTEGER, table_number INTEGER, seat_id INTEGER,
    solved_ms INTEGER, called_ms INTEGER,
    PRIMARY KEY (match_id, round_number, table_number, seat_id)
) WITHOUT ROWID;
INSERT INTO holders
SELECT match_id, round_number, a.table_number, seat_id,
       min(elapsed_ms) FILTER (WHERE result = 'correct'),
       min(elapsed_ms) FILTER (WHERE result = 'unsolvable')
FROM attempts a JOIN entrants USING (match_id, seat_id)
WHERE result NOT IN ('correction', 'too_late')
GROUP BY 1, 2, 3, 4;

CREATE TEMP TABLE last_touches (
    match_id INTEGER, seat_id INTEGER, last_round INTEGER, PRIMARY KEY (match_id, seat_id)
) WITHOUT ROWID;
INSERT INTO last_touches SELECT match_id, seat_id, max(round_number) FROM holders GROUP BY 1, 2;

CREATE TEMP TABLE dealt AS
SELECT r.match_id, h.room_id, h.round_number, h.table_number, r.target, r.outcome, r.elapsed_ms,
       mode, max(h.unnamed, count(t.seat_id)) AS players,
       -- A race says so itself, even if its winner has been deleted.
       count(t.called_ms) > 0 OR (mode <> 'everyone' AND count(t.solved_ms) > 0)
           OR (mode = 'race' AND r.outcome IS 'solved') AS taken,
       -- Version 1 left out a hand that nobody touched and the teacher closed within 30 seconds.
       count(t.seat_id) > 0 OR (h.unnamed > 0 AND
           (r.outcome IS NOT 'host' OR r.elapsed_ms >= 30000 OR r.practice)) AS played
FROM hands h
JOIN (SELECT *, CASE WHEN instr(settings, 'mode=tables') THEN 'tables'
                     WHEN instr(settings, 'mode=race') THEN 'race' ELSE 'everyone' END AS mode
      FROM rounds) r USING (room_id, round_number)
LEFT JOIN holders t ON (t.match_id, t.round_number, t.table_number) =
                       (r.match_id, h.round_number, h.table_number)
GROUP BY h.room_id, h.round_number, h.table_number;
CREATE INDEX temp.dealt_by_hand ON dealt (room_id, round_number, table_number);

-- If the count covers all who had entered, they all had the hand. If not, those who touched nothing
-- from then on are taken to have left. Who sat at which table is known only for an open round.
INSERT OR IGNORE INTO holders (match_id, round_number, table_number, seat_id)
SELECT match_id, round_number, table_number, seat_id
FROM (SELECT match_id, round_number, d.table_number, seat_id, players,
             count(*) OVER (PARTITION BY d.rowid) AS entered
      FROM dealt d JOIN entrants e USING (match_id)
      WHERE played AND first_round <= round_number
        AND (mode <> 'tables' OR (outcome IS NULL AND e.table_number = d.table_number)))
LEFT JOIN last_touches USING (match_id, seat_id)
WHERE entered <= players OR last_round >= round_number;

INSERT INTO plays
SELECT match_id, round_number, seat_id, min(table_number), 0,
       max(1, coalesce(solved_ms, called_ms, elapsed_ms)),
       CASE WHEN solved_ms NOT NULL THEN 'solved' WHEN called_ms NOT NULL THEN 'called'
            WHEN taken THEN 'taken' WHEN outcome = 'skipped' THEN 'skipped' ELSE 'missed' END, 0
FROM dealt JOIN holders USING (match_id, round_number, table_number)
GROUP BY match_id, round_number, seat_id;

UPDATE plays SET until_ms = NULL, ending = NULL
WHERE (match_id, round_number, table_number) IN
      (SELECT match_id, round_number, table_number FROM dealt WHERE outcome IS NULL AND NOT taken);

-- The players of an open round are named as they come back.
UPDATE hands SET (target, unnamed, unnamed_missed) = (
    SELECT target,
           CASE WHEN outcome IS NULL THEN 0 ELSE players - (
               SELECT count(*) FROM plays p
               WHERE (p.match_id, p.round_number, p.table_number) =
                     (d.match_id, d.round_number, d.table_number)) END,
           played AND NOT taken
    FROM dealt d WHERE (d.room_id, d.round_number, d.table_number) =
                       (hands.room_id, hands.round_number, hands.table_number))
WHERE (room_id, round_number, table_number) IN
      (SELECT room_id, round_number, table_number FROM dealt);

DROP TABLE holders;
DROP TABLE last_touches;
DROP TABLE dealt;
