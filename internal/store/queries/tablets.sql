-- name: PlaceTablet :exec
INSERT INTO tablets (session_id, table_number, game_id, seen_at)
SELECT s.id, @table_number, (SELECT g.id FROM games g WHERE g.id = sqlc.narg(game_id) AND g.tournament_id = p.tournament_id AND g.table_number = @table_number), @seen_at
FROM sessions s JOIN passes p ON p.id = s.pass_id WHERE s.id = @session_id FOR KEY SHARE OF s
ON CONFLICT (session_id) DO UPDATE SET table_number = excluded.table_number, game_id = excluded.game_id, seen_at = excluded.seen_at;

-- name: UnplaceTablet :exec
DELETE FROM tablets WHERE session_id = $1;

-- name: Tablets :many
SELECT t.*, p.id AS pass_id FROM tablets t JOIN sessions s ON s.id = t.session_id JOIN passes p ON p.id = s.pass_id
WHERE p.tournament_id = @tournament_id AND p.revoked_at IS NULL AND (@table_number::integer = 0 OR t.table_number = @table_number)
ORDER BY t.seen_at DESC, t.session_id;

-- name: SeatedTables :many
SELECT DISTINCT table_number::integer FROM games WHERE tournament_id = $1 AND voided_at IS NULL ORDER BY 1;
