-- Version 5: a tournament's decisions. EntrantFact, in facts.h, says what the columns mean.
ALTER TABLE entrants ADD away_since INTEGER;
ALTER TABLE entrants ADD sits_out INTEGER;
ALTER TABLE entrants ADD ruling TEXT;

-- Version 1 worked out who sat out a sudden death at each start: all but those who were level at
-- the top of their table when it was dealt.
CREATE TEMP TABLE contenders AS
SELECT match_id, seat_id, table_number, r.round_number,
       (SELECT total(points) FROM attempts a JOIN rounds s USING (room_id, round_number)
        WHERE a.match_id = e.match_id AND a.seat_id = e.seat_id AND s.seating = r.seating
          AND s.round_number < r.round_number) AS points
FROM rounds r JOIN entrants e USING (match_id)
WHERE sudden_death AND table_number NOT NULL
  AND r.round_number = (SELECT max(round_number) FROM rounds WHERE match_id = r.match_id);

UPDATE entrants SET sits_out = beaten.round_number
FROM (SELECT *, max(points) OVER (PARTITION BY match_id, table_number) AS top,
             count(*) OVER (PARTITION BY match_id, table_number, points) AS level
      FROM contenders) beaten
WHERE (entrants.match_id, entrants.seat_id) = (beaten.match_id, beaten.seat_id)
  AND (points < top OR level < 2);

DROP TABLE contenders;
