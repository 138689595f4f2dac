-- PlaceTablet does not wait for the disk, as with SeePass.
-- name: PlaceTablet :exec
INSERT INTO tablets (session_id, tournament_id, table_number, game_id, seen_at)
SELECT s.id, p.tournament_id, @table_number, (SELECT g.id FROM games g WHERE g.id = sqlc.narg(game_id) AND g.tournament_id = p.tournament_id AND g.table_number = @table_number), @seen_at
FROM sessions s JOIN passes p ON p.id = s.pass_id WHERE s.id = @session_id AND set_config('synchronous_commit', 'off', true) = 'off' FOR KEY SHARE OF s
ON CONFLICT (session_id) DO UPDATE SET table_number = excluded.table_number, game_id = excluded.game_id, seen_at = excluded.seen_at;

-- name: UnplaceTablet :exec
DELETE FROM tablets WHERE session_id = $1;

-- name: Tablets :many
SELECT t.*, p.id AS pass_id FROM tablets t JOIN sessions s ON s.id = t.session_id JOIN passes p ON p.id = s.pass_id
WHERE t.tournament_id = @tournament_id AND t.table_number BETWEEN @first_table::integer AND @last_table::integer AND p.revoked_at IS NULL
ORDER BY t.seen_at DESC, t.session_id;

-- name: SeatedTables :many
SELECT DISTINCT table_number::integer FROM games WHERE tournament_id = $1 AND voided_at IS NULL ORDER BY 1;

-- GamesOfTables lists the games at some tables, void ones too. The subquery hides the list's length, for which Postgres would plan afresh each time.
-- name: GamesOfTables :many
SELECT id, table_number::integer, version, (voided_at IS NOT NULL)::boolean AS void FROM games
WHERE tournament_id = @tournament_id::uuid AND table_number = ANY((SELECT @tables::integer[])::integer[]);

-- GamesAtTables is Games for some tables, written apart so that its plan uses their index.
-- name: GamesAtTables :many
SELECT * FROM games
WHERE tournament_id = @tournament_id::uuid AND table_number = ANY(@tables::integer[])
  AND (@round::integer = 0 OR round = @round::integer) AND (@with_void::boolean OR voided_at IS NULL)
ORDER BY round, table_number, voided_at NULLS LAST, id;
