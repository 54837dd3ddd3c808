-- What a roster says of a player besides who they are. Only the hometown can be shown in public.
ALTER TABLE players ADD COLUMN notes TEXT NOT NULL DEFAULT '{}'; -- JSON: text or a tick, by heading
ALTER TABLE players ADD COLUMN barcode TEXT; -- of their ticket
ALTER TABLE players ADD COLUMN barcode_key TEXT; -- the same, as it is compared with a scan
ALTER TABLE players ADD COLUMN hometown TEXT;
CREATE UNIQUE INDEX players_by_barcode ON players (barcode_key, event_id) WHERE barcode_key NOT NULL;
ALTER TABLE events ADD COLUMN show_hometowns INTEGER NOT NULL DEFAULT 0;

ALTER TABLE events ADD COLUMN fee INTEGER NOT NULL DEFAULT 0; -- for entry, in cents
