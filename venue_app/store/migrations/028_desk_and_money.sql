-- What a roster says of a player besides who they are. Only the hometown can be shown in public.
ALTER TABLE players ADD COLUMN notes TEXT NOT NULL DEFAULT '{}'; -- JSON: text or a tick, by heading
ALTER TABLE players ADD COLUMN barcode TEXT; -- of their ticket, as a scan of it is read
ALTER TABLE players ADD COLUMN hometown TEXT;
CREATE UNIQUE INDEX players_by_barcode ON players (barcode, event_id) WHERE barcode NOT NULL;
ALTER TABLE events ADD COLUMN show_hometowns INTEGER NOT NULL DEFAULT 0;

ALTER TABLE events ADD COLUMN fee INTEGER NOT NULL DEFAULT 0; -- for entry, in cents
