-- +goose Up

-- A link that lets children practise with no account. What is made through it belongs to its owner.
CREATE TABLE practice_links (
    id         uuid PRIMARY KEY,
    owner_id   uuid NOT NULL REFERENCES accounts,
    name       text NOT NULL,
    code       text NOT NULL UNIQUE, -- kept readable, so that it can be handed out again
    revoked_at timestamptz,
    created_at timestamptz NOT NULL
);
CREATE INDEX practice_links_by_owner ON practice_links (owner_id);

ALTER TABLE sessions
    ADD COLUMN link_id uuid REFERENCES practice_links ON DELETE CASCADE,
    DROP CONSTRAINT sessions_check,
    ADD CONSTRAINT sessions_check CHECK (num_nonnulls(account_id, pass_id, link_id) = 1);

ALTER TABLE games
    ADD COLUMN link_id uuid REFERENCES practice_links,
    ADD CHECK (link_id IS NULL OR owner_id IS NOT NULL);
CREATE INDEX games_by_owner ON games (owner_id, created_at) WHERE owner_id IS NOT NULL;

-- The strength of the computer, where it has the seat.
ALTER TABLE seats
    ADD COLUMN computer text,
    ADD CHECK (computer IS NULL OR player_id IS NULL);
