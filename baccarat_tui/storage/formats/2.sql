-- From format 1 to format 2.

-- Orders the games by when each was last played, whatever the clock has done meanwhile.
ALTER TABLE games ADD COLUMN play_order INTEGER NOT NULL DEFAULT 0;
CREATE TEMP TABLE ordered (place INTEGER PRIMARY KEY, game INTEGER UNIQUE);
INSERT INTO ordered (game) SELECT id FROM games ORDER BY updated, id;
UPDATE games SET play_order = (SELECT place FROM ordered WHERE game = games.id);
DROP TABLE ordered;
DROP INDEX games_by_age;
CREATE INDEX games_by_play ON games (play_order);

-- The terms of a match. Its rivals have the first seats.
ALTER TABLE games ADD COLUMN match_hands INTEGER;
ALTER TABLE games ADD COLUMN bet_limit INTEGER;
ALTER TABLE games ADD COLUMN rivals INTEGER NOT NULL DEFAULT 0;
