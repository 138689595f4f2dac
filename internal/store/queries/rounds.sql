-- Rounds says of each whether any of its live games has play or totals.
-- name: Rounds :many
SELECT r.number, r.started_at,
       EXISTS (SELECT FROM games g WHERE g.tournament_id = r.tournament_id AND g.round = r.number AND g.status <> 'ready' AND g.voided_at IS NULL) AS has_entries
FROM rounds r WHERE r.tournament_id = $1 ORDER BY r.number;

-- name: SaveRound :exec
INSERT INTO rounds (tournament_id, number, started_at) VALUES ($1, $2, $3)
ON CONFLICT (tournament_id, number) DO UPDATE SET started_at = $3;

-- name: DeleteRound :exec
DELETE FROM rounds WHERE tournament_id = $1 AND number = $2;

-- name: Byes :many
SELECT b.* FROM byes b JOIN players p ON p.id = b.player_id WHERE b.tournament_id = $1 ORDER BY b.round, p.position;

-- name: CreateByes :copyfrom
INSERT INTO byes (tournament_id, round, player_id) VALUES ($1, $2, $3);

-- name: DeleteByes :exec
DELETE FROM byes WHERE round = @round AND player_id = ANY(@player_ids::uuid[]);

-- Tables lists a tournament's live games with their cached scores. A stand-in is the zero UUID.
-- name: Tables :many
SELECT g.id, g.round::integer AS round, g.table_number::integer AS number, g.pinned, g.tip, g.status, g.totals, g.winners, g.zeros, g.paper,
       g.did_not_play, g.left_early, g.live_score,
       ARRAY(SELECT coalesce(s.player_id, '00000000-0000-0000-0000-000000000000') FROM seats s WHERE s.game_id = g.id ORDER BY s.seat)::uuid[] AS seats
FROM games g WHERE g.tournament_id = @tournament_id::uuid AND g.voided_at IS NULL
ORDER BY g.round, g.table_number;

-- name: GamesWithOtherRules :many
SELECT id FROM games WHERE id = ANY(@ids::uuid[]) AND rules <> @rules;

-- name: VoidGames :exec
WITH freed AS (UPDATE seats SET live = false WHERE game_id = ANY(@ids::uuid[]))
UPDATE games SET voided_at = @now::timestamptz, version = version + 1 WHERE id = ANY(@ids::uuid[]);
