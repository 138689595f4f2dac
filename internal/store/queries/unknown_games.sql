-- name: CountUnknownGames :one
SELECT count(*) FROM games WHERE tournament_id = @tournament_id::uuid AND table_number = @table_number::integer AND sheet IS NULL;

-- name: TableOfTablet :one
SELECT table_number FROM tablets WHERE session_id = $1;
