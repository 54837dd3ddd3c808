ALTER TABLE events ADD COLUMN scoring TEXT NOT NULL DEFAULT 'officials'; -- or players

ALTER TABLE players ADD COLUMN pin TEXT; -- null only in a sealed snapshot
UPDATE players SET pin = 100000 + abs(random() % 900000);

-- Two kinds of scorer whose game changes: a player, under the player's own id, and a table's device.
ALTER TABLE staff ADD COLUMN is_player INTEGER NOT NULL DEFAULT 0;
ALTER TABLE staff ADD COLUMN table_number INTEGER;
CREATE INDEX staff_who_rule ON staff (id) WHERE role != 'scorer';

ALTER TABLE fixtures ADD COLUMN disputed_at REAL; -- when a player objected, until it is settled
