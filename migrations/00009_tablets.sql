-- +goose Up

-- Where each signed-in tablet says that it is. A pass cannot tell: it may cover many tables, and be on many tablets.
CREATE TABLE tablets (
    session_id   uuid PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    table_number integer NOT NULL,
    game_id      uuid REFERENCES games ON DELETE SET NULL, -- the game that it is scoring
    seen_at      timestamptz NOT NULL
);
CREATE INDEX tablets_by_game ON tablets (game_id);

-- The name of the tablet that sent an entry, which outlives its session. It is empty for the desk.
ALTER TABLE entries ADD COLUMN tablet text NOT NULL DEFAULT '';
ALTER TABLE held_entries ADD COLUMN tablet text NOT NULL DEFAULT '';
