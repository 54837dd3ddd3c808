-- For an event whose game is kept by its result alone: what it is called, and how it is played.
ALTER TABLE events ADD COLUMN game_name TEXT NOT NULL DEFAULT '';
ALTER TABLE events ADD COLUMN rules_text TEXT NOT NULL DEFAULT '';
