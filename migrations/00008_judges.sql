-- +goose Up

-- A table's calls for a judge. A lowered hand is kept, so that a late retry of the call cannot raise it again.
CREATE TABLE hands (
    game_id    uuid NOT NULL REFERENCES games ON DELETE CASCADE,
    id         uuid NOT NULL,
    raised_at  timestamptz NOT NULL,
    lowered_at timestamptz,
    PRIMARY KEY (game_id, id)
);
CREATE INDEX raised_hands ON hands (game_id) WHERE lowered_at IS NULL;

-- What a judge types on a children's table to unlock it. Tablets check it offline, so it cannot be kept as a hash.
CREATE TABLE judge_pins (
    tournament_id uuid PRIMARY KEY REFERENCES tournaments ON DELETE CASCADE,
    pin           text NOT NULL CHECK (pin ~ '^[0-9]{4}$')
);
