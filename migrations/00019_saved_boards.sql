-- +goose Up

-- Nothing points at a saved board: a game or a tournament keeps its own copy of the numbers.
CREATE TABLE saved_boards (
    id         uuid PRIMARY KEY,
    owner_id   uuid NOT NULL REFERENCES accounts,
    link_id    uuid REFERENCES practice_links, -- the link that it was saved through, if any
    name       text NOT NULL,
    layout     jsonb NOT NULL, -- the grid, the dice and the operations
    created_at timestamptz NOT NULL
);
CREATE INDEX saved_boards_by_owner ON saved_boards (owner_id);
