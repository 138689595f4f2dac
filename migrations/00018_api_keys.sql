-- +goose Up
ALTER TABLE accounts ADD COLUMN disabled boolean NOT NULL DEFAULT false;

-- An unused invitation ends when whoever made it stops being a working admin.
ALTER TABLE invitations ADD COLUMN invited_by uuid REFERENCES accounts;

CREATE TABLE api_keys (
    id           uuid PRIMARY KEY,
    account_id   uuid NOT NULL REFERENCES accounts ON DELETE CASCADE,
    name         text NOT NULL,
    read_only    boolean NOT NULL,
    token_hash   bytea NOT NULL UNIQUE, -- SHA-256; the token is random, so it needs no salt or slow hash
    created_at   timestamptz NOT NULL,
    last_seen_at timestamptz
);
CREATE INDEX api_keys_by_account ON api_keys (account_id);

-- A key that may write has a session, with the key's own id, for as long as its account is
-- enabled. So append_entry checks a key as it does a sign-in, and never accepts a read-only one.
ALTER TABLE sessions ADD COLUMN key_id uuid UNIQUE REFERENCES api_keys ON DELETE CASCADE;
