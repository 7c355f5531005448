-- From format 2 to format 3: Punto Banco.

ALTER TABLE seats ADD COLUMN pushes INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN passes INTEGER NOT NULL DEFAULT 0;

-- Apart from the stakes, since the roads need the coups that everyone passed.
CREATE TABLE coups (
    id           INTEGER PRIMARY KEY,  -- counted together with hands.id, to keep both in order
    game         INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number       INTEGER NOT NULL,     -- in the game, from 1
    shoe         INTEGER NOT NULL,     -- in the game, from 1
    player_cards TEXT    NOT NULL,
    banker_cards TEXT    NOT NULL,
    winner       TEXT    NOT NULL,     -- player, banker or tie
    UNIQUE (game, number)
);
CREATE INDEX coups_by_shoe ON coups (game, shoe, number);

CREATE TABLE stakes (
    game       INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    coup       INTEGER NOT NULL,  -- its number in the game
    seat       INTEGER NOT NULL,
    side       TEXT    NOT NULL,
    stake      INTEGER NOT NULL,
    net        INTEGER NOT NULL,  -- after the commission
    commission INTEGER NOT NULL,
    chips      INTEGER NOT NULL,  -- the punter's, after the whole coup
    PRIMARY KEY (game, coup, seat, side)
) WITHOUT ROWID;
