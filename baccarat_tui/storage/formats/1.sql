-- Format 1. It is released, and never changes: see docs/saves.md.

CREATE TABLE games (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    started  REAL    NOT NULL,  -- Unix time
    updated  REAL    NOT NULL,
    revision INTEGER NOT NULL,  -- goes up with every save
    rules    TEXT    NOT NULL,
    decks    INTEGER NOT NULL,
    practice INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    state    TEXT    NOT NULL   -- JSON: the turn, the phase and the cards on the table
);
CREATE INDEX games_by_age ON games (finished, updated);

-- Apart from games, because a shoe is large and is written only when it is built.
CREATE TABLE shoes (
    game   INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    cards  TEXT NOT NULL,  -- in dealing order; the last state.cards_left are still to come
    chance TEXT            -- JSON: the generator's state, in a seeded game
);

CREATE TABLE seats (
    game           INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat           INTEGER NOT NULL,
    name           TEXT    NOT NULL,
    starting_chips INTEGER NOT NULL,
    chips          INTEGER NOT NULL,
    hands          INTEGER NOT NULL,
    wins           INTEGER NOT NULL,
    last_bet       INTEGER NOT NULL,
    has_left       INTEGER NOT NULL,
    PRIMARY KEY (game, seat)
) WITHOUT ROWID;

CREATE TABLE hands (
    id           INTEGER PRIMARY KEY,
    game         INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number       INTEGER NOT NULL,  -- in the game, from 1
    seat         INTEGER NOT NULL,
    nth          INTEGER NOT NULL,  -- of this seat, from 1
    bet          INTEGER NOT NULL,
    punter_cards TEXT    NOT NULL,
    banker_cards TEXT    NOT NULL,
    reason       TEXT    NOT NULL,
    multiple     INTEGER NOT NULL,
    net          INTEGER NOT NULL,
    chips        INTEGER NOT NULL,
    unseen       TEXT    NOT NULL,  -- JSON: unseen cards by points, just after the deal
    choices      INTEGER,           -- these three are NULL until the coach has judged the hand
    best_choices INTEGER,
    deserved     REAL,
    UNIQUE (game, number),
    UNIQUE (game, seat, nth)
);
