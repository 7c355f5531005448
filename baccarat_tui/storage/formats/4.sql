-- From format 3 to format 4: knockouts, chosen rivals and the tour.

ALTER TABLE games ADD COLUMN knockout INTEGER;
-- With spaces between. Empty for the usual rivals of that number.
ALTER TABLE games ADD COLUMN chosen_rivals TEXT NOT NULL DEFAULT '';
-- Which table of the tour the game is, from 0.
ALTER TABLE games ADD COLUMN tour_table INTEGER;
ALTER TABLE seats ADD COLUMN knocked_out INTEGER NOT NULL DEFAULT 0;

-- Each match of a tour. It is not tied to its game, which may be deleted from the history.
CREATE TABLE tries (
    id         INTEGER PRIMARY KEY,
    game       INTEGER NOT NULL UNIQUE,
    name       TEXT    NOT NULL,
    tour_table INTEGER NOT NULL,
    won        INTEGER NOT NULL DEFAULT 0
);
