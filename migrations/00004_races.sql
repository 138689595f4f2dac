-- +goose Up

CREATE TABLE race_decks (
    id         uuid PRIMARY KEY,
    owner_id   uuid NOT NULL REFERENCES accounts,
    name       text NOT NULL,
    questions  jsonb NOT NULL,
    created_at timestamptz NOT NULL
);
CREATE INDEX race_decks_by_owner ON race_decks (owner_id);

CREATE TABLE race_specials (
    id         uuid PRIMARY KEY,
    owner_id   uuid NOT NULL REFERENCES accounts,
    text       text NOT NULL,
    effect     text NOT NULL,
    squares    integer NOT NULL,
    created_at timestamptz NOT NULL
);
CREATE INDEX race_specials_by_owner ON race_specials (owner_id);

CREATE TABLE races (
    id         uuid PRIMARY KEY,
    owner_id   uuid NOT NULL REFERENCES accounts,
    link_id    uuid REFERENCES practice_links,
    options    jsonb NOT NULL, -- as asked for, to tell a retry from a reused id
    deck_name  text NOT NULL,
    setup      jsonb NOT NULL, -- the seed, and the race's own copy of the track and both packs
    finished   boolean NOT NULL,
    created_at timestamptz NOT NULL,
    played_at  timestamptz NOT NULL
);
CREATE INDEX races_by_owner ON races (owner_id, played_at);

-- The name is in a player row with no tournament, and goes when the seat does.
CREATE TABLE race_seats (
    race_id   uuid NOT NULL REFERENCES races ON DELETE CASCADE,
    seat      integer NOT NULL,
    player_id uuid NOT NULL UNIQUE REFERENCES players DEFERRABLE INITIALLY DEFERRED,
    PRIMARY KEY (race_id, seat)
);
CREATE TRIGGER forget_names AFTER DELETE ON race_seats FOR EACH ROW EXECUTE FUNCTION forget_names();

CREATE TABLE race_moves (
    race_id    uuid NOT NULL REFERENCES races ON DELETE CASCADE,
    number     integer NOT NULL CHECK (number > 0),
    id         uuid NOT NULL,
    input      jsonb NOT NULL, -- as sent
    verdict    text NOT NULL,  -- empty for a roll
    die        integer NOT NULL CHECK ((die = 0) <> (verdict = '')),
    created_at timestamptz NOT NULL,
    PRIMARY KEY (race_id, number),
    UNIQUE (race_id, id)
);
CREATE TRIGGER append_only BEFORE UPDATE ON race_moves FOR EACH ROW EXECUTE FUNCTION refuse_rewrite();
