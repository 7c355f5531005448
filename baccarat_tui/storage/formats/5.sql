-- From format 4 to format 5: a table minimum, the tour's stars, and when each punter left.

ALTER TABLE games ADD COLUMN minimum INTEGER;
-- NULL until a won table has been reviewed.
ALTER TABLE tries ADD COLUMN stars INTEGER;
ALTER TABLE tries ADD COLUMN coached INTEGER NOT NULL DEFAULT 0;
UPDATE tries SET stars = 1 WHERE won;

CREATE TABLE departures (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    -- How many hands or coups had been dealt in the game when this punter left.
    deals INTEGER NOT NULL,
    PRIMARY KEY (game, seat)
) WITHOUT ROWID;
