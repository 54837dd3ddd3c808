-- The room's own tables. A name is shown in place of the number, which stays the table's key.
ALTER TABLE tables ADD COLUMN name TEXT;
ALTER TABLE tables ADD COLUMN zone TEXT;
ALTER TABLE tables ADD COLUMN for_stream INTEGER NOT NULL DEFAULT 0;
