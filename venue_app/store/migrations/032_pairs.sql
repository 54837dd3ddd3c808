-- Partners share a `pair`: the id of the first of them, which stands for the pair from then on.
ALTER TABLE players ADD COLUMN pair TEXT;
-- A player who gave way to a substitute keeps the `pair`, and their seats in its earlier games.
ALTER TABLE players ADD COLUMN replaced_by TEXT;
CREATE INDEX players_by_pair ON players (pair) WHERE pair NOT NULL;
