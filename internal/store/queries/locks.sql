-- LockAlone takes the advisory lock of a tournament, or of any other id, until the transaction ends.
-- name: LockAlone :exec
SELECT pg_advisory_xact_lock(hashtextextended((sqlc.arg(id)::uuid)::text, 0));

-- LockNewID locks an id that a client chose. Its key is not LockAlone's, or choosing a tournament's id would stop its tables.
-- name: LockNewID :exec
SELECT pg_advisory_xact_lock(hashtextextended((sqlc.arg(id)::uuid)::text, 1));

-- ShareTournamentLockOfGame takes the lock of a game's tournament shared. A practice game has none.
-- name: ShareTournamentLockOfGame :exec
SELECT pg_advisory_xact_lock_shared(hashtextextended(tournament_id::text, 0)) FROM games WHERE id = $1;

-- name: LockGame :one
SELECT * FROM games WHERE id = $1 FOR NO KEY UPDATE;
