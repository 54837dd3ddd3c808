-- An event is a list of stages. Those that are stored become one knockout each.
CREATE TABLE stages (
    id TEXT PRIMARY KEY,
    event_id TEXT NOT NULL REFERENCES events ON DELETE CASCADE,
    position INTEGER NOT NULL,
    role TEXT NOT NULL, -- main, flight, finals or second-chance
    flight TEXT, -- the letter of a flight, or of the one whose second chance this is
    format TEXT NOT NULL, -- JSON
    sends INTEGER, -- how many go on from a flight
    starts_at REAL,
    tables INTEGER, -- the most that it holds at once
    round_minutes INTEGER, -- in place of the event's
    draw INTEGER, -- which of the event's draws made its games, counted from 1
    seed TEXT
);
CREATE INDEX stages_by_event ON stages (event_id);
INSERT INTO stages (id, event_id, position, role, format, draw, seed)
SELECT id, id, 1, 'main', '{"kind": "knockout"}', CASE WHEN drawn_at NOT NULL THEN 1 END, seed
FROM events ORDER BY rowid;

-- No game of this round or a later one is called. A release deletes the row.
CREATE TABLE round_holds (
    id TEXT PRIMARY KEY,
    stage_id TEXT NOT NULL REFERENCES stages ON DELETE CASCADE,
    round INTEGER NOT NULL, -- counted within the stage
    until REAL, -- null if it is released by hand
    roll_call INTEGER NOT NULL DEFAULT 0,
    roll_call_open INTEGER NOT NULL DEFAULT 0,
    UNIQUE (stage_id, round)
);

-- A draw that only the director has seen. It has no games until it is published.
CREATE TABLE private_draws (
    event_id TEXT PRIMARY KEY REFERENCES events ON DELETE CASCADE,
    seed TEXT NOT NULL,
    entrants TEXT NOT NULL -- JSON: each player's rank, group and flight, as they then were
);

ALTER TABLE players ADD COLUMN rank INTEGER;
ALTER TABLE players ADD COLUMN group_name TEXT;
ALTER TABLE players ADD COLUMN flight TEXT;
ALTER TABLE players ADD COLUMN roll_call TEXT; -- the hold whose roll call they last answered

ALTER TABLE fixtures ADD COLUMN stage_id TEXT REFERENCES stages;
ALTER TABLE fixtures ADD COLUMN stage_round INTEGER; -- `round` runs on through the event
ALTER TABLE fixtures ADD COLUMN level INTEGER; -- how far it is, for the standings
ALTER TABLE fixtures ADD COLUMN decides TEXT; -- title, flight or second-chance, if it ends a stage
UPDATE fixtures SET stage_id = event_id, stage_round = round, level = round,
    decides = CASE stage WHEN 'final' THEN 'title' END;
UPDATE events SET replaced_draw = json_set(replaced_draw, '$.stages', json_array(id), '$.rows.fixtures', (
    SELECT json_group_array(json_set(value,
        '$.stage_id', events.id,
        '$.stage_round', json_extract(value, '$.round'),
        '$.level', json_extract(value, '$.round'),
        '$.decides', CASE json_extract(value, '$.stage') WHEN 'final' THEN 'title' END))
    FROM json_each(replaced_draw, '$.rows.fixtures')
)) WHERE replaced_draw NOT NULL;

DROP INDEX finals;
CREATE INDEX deciders ON fixtures (event_id) WHERE decides NOT NULL;
CREATE INDEX fixtures_by_stage ON fixtures (stage_id, stage_round);
