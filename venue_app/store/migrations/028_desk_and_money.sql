-- What a roster says of a player besides who they are. Only the hometown can be shown in public.
ALTER TABLE players ADD COLUMN notes TEXT NOT NULL DEFAULT '{}'; -- JSON: text or a tick, by heading
ALTER TABLE players ADD COLUMN barcode TEXT; -- of their ticket
ALTER TABLE players ADD COLUMN barcode_key TEXT; -- the same, as it is compared with a scan
ALTER TABLE players ADD COLUMN hometown TEXT;
CREATE UNIQUE INDEX players_by_barcode ON players (barcode_key, event_id) WHERE barcode_key NOT NULL;
ALTER TABLE events ADD COLUMN show_hometowns INTEGER NOT NULL DEFAULT 0;

ALTER TABLE events ADD COLUMN fee INTEGER NOT NULL DEFAULT 0; -- for entry, in cents

-- The ledger also holds entry fees, which go the other way.
ALTER TABLE prize_payments ADD COLUMN purpose TEXT NOT NULL DEFAULT 'prize'; -- or fee
ALTER TABLE prize_payments ADD COLUMN method TEXT; -- of a fee: cash, card or other
ALTER TABLE prize_payments ADD COLUMN reference TEXT; -- such as a cheque's number

CREATE TABLE cash_counts (
    id TEXT PRIMARY KEY,
    event_id TEXT NOT NULL REFERENCES events ON DELETE CASCADE,
    counted INTEGER NOT NULL,
    started_with INTEGER NOT NULL, -- the change that was in the box
    taken INTEGER NOT NULL, -- the fees in cash, by the ledger at the time
    at REAL NOT NULL,
    staff_id TEXT REFERENCES staff
);
CREATE INDEX cash_counts_by_event ON cash_counts (event_id);

-- A place with a share, in hundredths of a percent, wins that much of the pot instead of its cents.
ALTER TABLE prizes ADD COLUMN share INTEGER;
ALTER TABLE events ADD COLUMN pot_added INTEGER NOT NULL DEFAULT 0; -- in cents, on top of the fees
ALTER TABLE events ADD COLUMN pot_kept INTEGER NOT NULL DEFAULT 0; -- the house's share of the fees
ALTER TABLE events ADD COLUMN show_prizes INTEGER NOT NULL DEFAULT 0;
ALTER TABLE events ADD COLUMN collect_at TEXT NOT NULL DEFAULT ''; -- empty for the desk
ALTER TABLE events ADD COLUMN payments_in_doubt INTEGER NOT NULL DEFAULT 0; -- after a restore

-- Officials who could pay until now still can.
ALTER TABLE staff ADD COLUMN may_pay INTEGER NOT NULL DEFAULT 0;
UPDATE staff SET may_pay = role != 'scorer';
