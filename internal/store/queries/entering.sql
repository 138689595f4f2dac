-- What WriteGame reads. These take one id and not a list, so that Postgres keeps their plans.

-- name: SeatsOfGame :many
SELECT s.game_id, s.seat, s.player_id, s.computer, coalesce(p.name, '') AS name, coalesce(p.extra_seconds, 0)::integer AS extra_seconds,
       coalesce(p.child_id, '00000000-0000-0000-0000-000000000000')::uuid AS child_id,
       coalesce((SELECT p.position FROM players n
                 WHERE n.tournament_id = p.tournament_id AND lower(n.name) = lower(p.name) AND n.id <> p.id AND n.erased_at IS NULL LIMIT 1), 0)::integer AS namesake
FROM seats s LEFT JOIN LATERAL (
    SELECT id, tournament_id, name, position, extra_seconds, CASE WHEN s.round IS NULL AND erased_at IS NULL THEN child_id END AS child_id
    FROM players WHERE id = s.player_id LIMIT 1
) p ON true
WHERE s.game_id = $1
ORDER BY s.seat;

-- name: EntriesOfGame :many
SELECT * FROM entries WHERE game_id = $1 ORDER BY seq;

-- TouchGame changes only the row's stamp, so that a server which remembers the game reads it again.
-- name: TouchGame :exec
UPDATE games SET version = version WHERE id = $1;

-- name: AroundGame :one
SELECT EXISTS (SELECT FROM games g JOIN tournaments t ON t.id = g.tournament_id WHERE g.id = $1 AND t.finished_at IS NOT NULL) AS finished,
       EXISTS (SELECT FROM conflicts c WHERE c.game_id = $1) AS has_conflicts;

-- NextTablesOfGame is NextTables for one game.
-- name: NextTablesOfGame :many
SELECT s.game_id, s.seat, g.table_number::integer AS number
FROM seats s
CROSS JOIN LATERAL (SELECT game_id FROM seats WHERE player_id = s.player_id AND round = s.round + 1 AND live LIMIT 1) n
CROSS JOIN LATERAL (SELECT table_number FROM games WHERE id = n.game_id LIMIT 1) g
WHERE s.game_id = $1
UNION ALL
SELECT s.game_id, s.seat, 0
FROM seats s CROSS JOIN LATERAL (SELECT round FROM byes WHERE player_id = s.player_id AND round = s.round + 1 LIMIT 1) b
WHERE s.game_id = $1;

-- name: RoomsOfGame :many
SELECT t.rooms FROM games g JOIN tournaments t ON t.id = g.tournament_id WHERE g.id = $1;
