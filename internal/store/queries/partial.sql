-- What a command reads and keeps when it loads only some of a tournament's children.

-- LockRoster keeps such commands apart from one another, and from any that holds the tournament's lock alone.
-- name: LockRoster :exec
SELECT pg_advisory_xact_lock(hashtextextended((sqlc.arg(id)::uuid)::text, 2)), pg_advisory_xact_lock_shared(hashtextextended((sqlc.arg(id)::uuid)::text, 0));

-- name: Settled :one
SELECT s.needs_started, (SELECT count(*) FROM rounds r WHERE r.tournament_id = s.tournament_id)::integer AS rounds,
       (s.needs_started = 0
        OR EXISTS (SELECT FROM rounds r WHERE r.tournament_id = s.tournament_id AND r.number >= s.needs_started AND r.started_at IS NOT NULL)
        OR EXISTS (SELECT FROM games g WHERE g.tournament_id = s.tournament_id AND g.round >= s.needs_started AND g.status <> 'ready' AND g.voided_at IS NULL)
       )::boolean AS seating_holds
FROM settled_tournaments s WHERE s.tournament_id = $1;

-- name: Unsettle :execrows
DELETE FROM settled_tournaments WHERE tournament_id = $1;

-- Settle does nothing for a tournament that has just been deleted, as SaveNameKeys does for its children.
-- name: Settle :exec
INSERT INTO settled_tournaments (tournament_id, needs_started) SELECT t.id, @needs_started::integer FROM tournaments t WHERE t.id = @tournament_id
ON CONFLICT (tournament_id) DO UPDATE SET needs_started = excluded.needs_started;

-- name: SaveNameKeys :exec
INSERT INTO name_keys (player_id, whole, short, longer)
SELECT k.id, k.whole, k.short, k.longer
FROM (SELECT unnest(@ids::uuid[]) AS id, unnest(@whole::bigint[]) AS whole, unnest(@short::bigint[]) AS short, unnest(@longer::bigint[]) AS longer) k
WHERE EXISTS (SELECT FROM tournaments t WHERE t.id = @tournament_id)
ON CONFLICT (player_id) DO UPDATE SET whole = excluded.whole, short = excluded.short, longer = excluded.longer;

-- name: DeleteNameKeys :exec
DELETE FROM name_keys WHERE player_id = ANY(@ids::uuid[]);

-- Namesakes finds, for each name, one child besides those in ids who shares each of its keys.
-- name: Namesakes :many
SELECT DISTINCT other.player_id
FROM (SELECT unnest(@whole::bigint[]) AS whole, unnest(@short::bigint[]) AS short, unnest(@longer::bigint[]) AS longer) k, LATERAL (
    (SELECT n.player_id FROM name_keys n WHERE n.whole = k.whole AND n.player_id <> ALL(@ids::uuid[]) ORDER BY n.player_id LIMIT 1)
    UNION ALL
    (SELECT n.player_id FROM name_keys n WHERE n.short = k.short AND n.player_id <> ALL(@ids::uuid[]) ORDER BY n.longer, n.player_id LIMIT 1)
    UNION ALL
    (SELECT n.player_id FROM name_keys n WHERE n.short = k.short AND n.longer = k.longer AND n.player_id <> ALL(@ids::uuid[]) ORDER BY n.player_id LIMIT 1)
) other;

-- PlayersByID names no tournament, so that Postgres cannot choose to go through one's whole roster.
-- name: PlayersByID :many
SELECT * FROM players WHERE id = ANY(@ids::uuid[]);

-- name: SchoolsByID :many
SELECT * FROM schools WHERE id = ANY(@ids::uuid[]);
