-- Where everybody plays every round, the round's first game names anyone who sits it out.
ALTER TABLE fixtures ADD COLUMN sits_out TEXT REFERENCES players ON DELETE SET NULL;
CREATE INDEX sitting_out ON fixtures (sits_out) WHERE sits_out NOT NULL;
CREATE INDEX stages_of_rounds ON stages (event_id) WHERE json_extract(format, '$.rounds') NOT NULL;
CREATE INDEX open_for_points ON games (id) WHERE advance = 0 AND (ended_at IS NULL OR at_table);
