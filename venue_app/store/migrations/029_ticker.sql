-- The conduct ticker can be paused for a ceremony.
ALTER TABLE shows ADD COLUMN ticker_paused_until REAL;
