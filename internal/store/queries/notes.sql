-- name: Notes :one
SELECT * FROM notes WHERE tournament_id = $1;

-- name: SaveNotes :exec
INSERT INTO notes (tournament_id, printed_address, ticks) VALUES ($1, $2, $3)
ON CONFLICT (tournament_id) DO UPDATE SET printed_address = $2, ticks = $3;
