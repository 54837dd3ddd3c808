-- The tables that the director has given each official in an event.
CREATE TABLE officials_tables (
    event_id TEXT NOT NULL REFERENCES events ON DELETE CASCADE,
    staff_id TEXT NOT NULL REFERENCES staff,
    numbers TEXT NOT NULL, -- JSON
    PRIMARY KEY (event_id, staff_id)
) WITHOUT ROWID;

-- What has become of a table's call for an official, until it is over.
CREATE TABLE call_responses (
    game_id TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    staff_id TEXT REFERENCES staff, -- who is coming
    for_director INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE last_calls (
    player_id TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    game_id TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    at REAL NOT NULL
) WITHOUT ROWID;
CREATE INDEX last_calls_by_game ON last_calls (game_id);
