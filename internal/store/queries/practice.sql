-- name: CreatePracticeLink :one
INSERT INTO practice_links (id, owner_id, name, code, created_at) VALUES ($1, $2, $3, $4, $5) RETURNING *;

-- name: PracticeLink :one
SELECT * FROM practice_links WHERE id = $1;

-- name: PracticeLinkByCode :one
SELECT * FROM practice_links WHERE code = $1;

-- name: PracticeLinks :many
SELECT * FROM practice_links WHERE owner_id = $1 AND revoked_at IS NULL ORDER BY created_at, id;

-- name: RevokePracticeLink :exec
UPDATE practice_links SET revoked_at = $2 WHERE id = $1 AND revoked_at IS NULL;

-- PracticeGames lists an owner's games, or only those of one link, newest first.
-- name: PracticeGames :many
SELECT * FROM games
WHERE owner_id = @owner_id::uuid AND (sqlc.narg(link_id)::uuid IS NULL OR link_id = sqlc.narg(link_id))
  AND (NOT @unfinished::boolean OR status <> 'complete')
  AND (created_at, id) < (@before_time::timestamptz, @before_id::uuid)
ORDER BY created_at DESC, id DESC
LIMIT @page_size;

-- Children lists those whom an account knows, or who have played through one
-- link. The name is the latest roster's, or else the one most used at practice.
-- name: Children :many
WITH own AS MATERIALIZED (
    SELECT id, child_id, name, tournament_id FROM players WHERE child_id = ANY(@child_ids::uuid[]) AND erased_at IS NULL
), seen AS (
    SELECT p.child_id, p.name, true AS on_roster, t.name AS known_from, t.created_at,
           (SELECT count(*) FROM seats s JOIN games g ON g.id = s.game_id WHERE s.player_id = p.id AND s.live
                AND g.status <> 'ready' AND s.seat <> ALL(coalesce(g.did_not_play, '{}'))) AS games
    FROM own p JOIN tournaments t ON t.id = p.tournament_id
    WHERE sqlc.narg(link_id)::uuid IS NULL
      AND (@admin::boolean OR t.owner_id = @owner_id::uuid OR EXISTS (SELECT FROM shares h WHERE h.tournament_id = t.id AND h.account_id = @owner_id::uuid))
    UNION ALL
    SELECT p.child_id, p.name, false, coalesce(l.name, ''), g.created_at, (g.status <> 'ready')::integer
    FROM own p JOIN seats s ON s.player_id = p.id JOIN games g ON g.id = s.game_id LEFT JOIN practice_links l ON l.id = g.link_id
    WHERE p.tournament_id IS NULL AND (g.owner_id = @owner_id::uuid OR @admin::boolean AND g.owner_id IS NOT NULL)
      AND (sqlc.narg(link_id)::uuid IS NULL OR g.link_id = sqlc.narg(link_id))
)
SELECT DISTINCT ON (child_id) child_id, name, on_roster, known_from, (sum(games) OVER (PARTITION BY child_id))::integer AS games
FROM seen
ORDER BY child_id, on_roster DESC, CASE WHEN NOT on_roster THEN count(*) OVER (PARTITION BY child_id, name) END DESC, created_at DESC;

-- NearChildIDs finds a page of the children that Children would show, among the next so many player rows of the whole server.
-- name: NearChildIDs :many
SELECT DISTINCT p.child_id
FROM (SELECT id, child_id, tournament_id, erased_at FROM players WHERE child_id > @after::uuid ORDER BY child_id LIMIT @reach::integer) p
WHERE p.erased_at IS NULL AND CASE WHEN p.tournament_id IS NOT NULL THEN (
    SELECT sqlc.narg(link_id)::uuid IS NULL
       AND (@admin::boolean OR t.owner_id = @owner_id::uuid OR EXISTS (SELECT FROM shares h WHERE h.tournament_id = t.id AND h.account_id = @owner_id::uuid))
    FROM tournaments t WHERE t.id = p.tournament_id
) ELSE (
    SELECT bool_or((g.owner_id = @owner_id::uuid OR @admin::boolean AND g.owner_id IS NOT NULL) AND (sqlc.narg(link_id)::uuid IS NULL OR g.link_id = sqlc.narg(link_id)))
    FROM seats s JOIN games g ON g.id = s.game_id WHERE s.player_id = p.id
) END
ORDER BY p.child_id LIMIT @page_size::integer;

-- name: PlayersBeyond :one
SELECT EXISTS (SELECT FROM players WHERE child_id > @after::uuid ORDER BY child_id OFFSET @reach::integer);

-- OwnChildIDs finds the same page from the caller's own tournaments and games.
-- name: OwnChildIDs :many
WITH own AS MATERIALIZED (
    SELECT child_id, erased_at FROM players WHERE sqlc.narg(link_id)::uuid IS NULL AND tournament_id = ANY(ARRAY(
        SELECT t.id FROM tournaments t WHERE t.owner_id = @owner_id::uuid
        UNION SELECT h.tournament_id FROM shares h WHERE h.account_id = @owner_id::uuid
        UNION SELECT t.id FROM tournaments t WHERE @admin::boolean))
    UNION ALL
    SELECT p.child_id, p.erased_at FROM seats s JOIN players p ON p.id = s.player_id WHERE s.game_id = ANY(ARRAY(
        SELECT g.id FROM games g WHERE g.owner_id = @owner_id::uuid AND (sqlc.narg(link_id)::uuid IS NULL OR g.link_id = sqlc.narg(link_id))
        UNION SELECT g.id FROM games g WHERE g.owner_id IS NOT NULL AND @admin::boolean))
)
SELECT DISTINCT child_id FROM own WHERE erased_at IS NULL AND child_id > @after::uuid ORDER BY child_id LIMIT @page_size::integer;

-- GamesOfChild lists a child's games that are not void, among those that an account may see.
-- name: GamesOfChild :many
SELECT sqlc.embed(g), s.seat, coalesce(t.name, '') AS tournament, t.date, coalesce(t.kind = 'practice_day', false)::boolean AS practice_day
FROM players p JOIN seats s ON s.player_id = p.id JOIN games g ON g.id = s.game_id LEFT JOIN tournaments t ON t.id = g.tournament_id
WHERE p.child_id = @child_id AND p.erased_at IS NULL AND s.live
  AND (@admin::boolean OR g.owner_id = @owner_id::uuid OR t.owner_id = @owner_id::uuid
       OR EXISTS (SELECT FROM shares h WHERE h.tournament_id = t.id AND h.account_id = @owner_id::uuid))
ORDER BY t.created_at, g.created_at, g.round, g.id;

-- GamesInPlay lists the tournament games that have begun, or whose round has, and are not over.
-- A practice day's sheet may never be typed in, so its round's start is not enough.
-- name: GamesInPlay :many
SELECT g.id FROM games g LEFT JOIN rounds r ON r.tournament_id = g.tournament_id AND r.number = g.round
WHERE g.id = ANY(@ids::uuid[]) AND g.tournament_id IS NOT NULL AND g.voided_at IS NULL
  AND (g.status = 'playing' OR g.status = 'ready' AND r.started_at IS NOT NULL
       AND NOT EXISTS (SELECT FROM tournaments t WHERE t.id = g.tournament_id AND t.kind = 'practice_day'));

-- ErasePracticePlayers reaches the account's own practice games and races, and those of the organizers of the given tournaments.
-- name: ErasePracticePlayers :exec
UPDATE players p SET name = @name, hidden = true, erased_at = @erased_at
WHERE p.child_id = @child_id AND p.erased_at IS NULL AND EXISTS (
    SELECT FROM (
        SELECT g.owner_id FROM seats s JOIN games g ON g.id = s.game_id WHERE s.player_id = p.id AND g.owner_id IS NOT NULL
        UNION ALL
        SELECT r.owner_id FROM race_seats s JOIN races r ON r.id = s.race_id WHERE s.player_id = p.id) x
    WHERE @admin::boolean OR x.owner_id = @owner_id::uuid
       OR x.owner_id IN (SELECT t.owner_id FROM tournaments t WHERE t.id = ANY(@tournaments::uuid[]))
       OR x.owner_id IN (SELECT h.account_id FROM shares h WHERE h.tournament_id = ANY(@tournaments::uuid[])));
