-- From format 5 to format 6: the puzzles. The tour's tables may now come in any order,
-- and the side of a stake may be a side bet.

CREATE TABLE puzzles (
    name_key TEXT    NOT NULL,  -- the name, without its case or Unicode form
    topic    TEXT    NOT NULL,  -- a principle, or mixed
    answered INTEGER NOT NULL,  -- with the two above, it is the seed of the puzzle that waits
    run      INTEGER NOT NULL,  -- right first answers in a row
    best_run INTEGER NOT NULL,
    PRIMARY KEY (name_key, topic)
) WITHOUT ROWID;
