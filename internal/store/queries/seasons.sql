-- LockSeasonOf takes the lock of the season that a tournament is in, if it is in one.
-- name: LockSeasonOf :exec
SELECT pg_advisory_xact_lock(hashtextextended(season_id::text, 0)) FROM tournaments WHERE id = $1 AND season_id IS NOT NULL;

-- name: Seasons :many
SELECT t.* FROM tournaments t
WHERE t.kind = 'season'
  AND (@admin::boolean OR t.owner_id = @account_id OR EXISTS (SELECT FROM shares s WHERE s.tournament_id = t.id AND s.account_id = @account_id))
  AND (t.created_at, t.id) < (@before_time::timestamptz, @before_id::uuid)
ORDER BY t.created_at DESC, t.id DESC
LIMIT @page_size;

-- name: SeasonSize :one
SELECT (SELECT count(*) FROM players p WHERE p.tournament_id = @id::uuid AND p.erased_at IS NULL)::integer AS children,
       (SELECT count(*) FROM tournaments t WHERE t.season_id = @id::uuid AND t.kind = 'practice_day')::integer AS days;

-- TournamentsOfSeason lists its practice days and tournaments, oldest first.
-- name: TournamentsOfSeason :many
SELECT * FROM tournaments WHERE season_id = @season_id::uuid ORDER BY coalesce(date, (created_at AT TIME ZONE 'UTC')::date), created_at, id;

-- PlayersOfSeason lists the rosters of a season's days and tournaments.
-- name: PlayersOfSeason :many
SELECT p.id, p.child_id, p.name, (p.erased_at IS NOT NULL)::boolean AS erased
FROM players p JOIN tournaments t ON t.id = p.tournament_id WHERE t.season_id = @season_id::uuid;

-- ShareLikeSeason lets a season's organizers into one of its days or tournaments.
-- name: ShareLikeSeason :exec
INSERT INTO shares (tournament_id, account_id)
SELECT t.id, o.account_id
FROM tournaments t, LATERAL (
    SELECT s.account_id FROM shares s WHERE s.tournament_id = t.season_id
    UNION SELECT season.owner_id FROM tournaments season WHERE season.id = t.season_id
) o
WHERE t.id = $1 AND o.account_id <> t.owner_id
ON CONFLICT DO NOTHING;

-- RowsOfChildren lists where an account knows some children from: rosters, latest first, then
-- practice games. It holds the rows, so that an erasure is either seen here or sees what is made from them.
-- name: RowsOfChildren :many
SELECT sqlc.embed(p), coalesce(school.name, '') AS school, coalesce(v.name, '') AS division
FROM players p LEFT JOIN tournaments t ON t.id = p.tournament_id
     LEFT JOIN schools school ON school.id = p.school_id LEFT JOIN divisions v ON v.id = p.division_id
WHERE p.child_id = ANY(@child_ids::uuid[]) AND (
    t.id IS NOT NULL AND (@admin::boolean OR t.owner_id = @account_id::uuid OR EXISTS (SELECT FROM shares h WHERE h.tournament_id = t.id AND h.account_id = @account_id::uuid))
    OR t.id IS NULL AND EXISTS (SELECT FROM seats s JOIN games g ON g.id = s.game_id WHERE s.player_id = p.id AND (@admin::boolean OR g.owner_id = @account_id::uuid)))
ORDER BY t.created_at DESC NULLS LAST, p.id
FOR SHARE OF p;

-- name: CountRowsOfChildren :many
SELECT child_id, count(*)::integer AS row_count FROM players WHERE child_id = ANY(@child_ids::uuid[]) GROUP BY child_id;

-- FollowChild changes a child in a season's other days and tournaments, and lists those. A null
-- leaves a value as it is. Extra seconds stay as they were where play is finished.
-- name: FollowChild :many
UPDATE players p SET
    name = coalesce(sqlc.narg(name), p.name),
    hidden = coalesce(sqlc.narg(hidden), p.hidden),
    extra_seconds = CASE WHEN t.finished_at IS NULL THEN coalesce(sqlc.narg(extra_seconds), p.extra_seconds) ELSE p.extra_seconds END
FROM tournaments t
WHERE t.id = p.tournament_id AND t.season_id = @season_id::uuid AND t.id <> @except_id::uuid AND p.child_id = @child_id AND p.erased_at IS NULL
RETURNING t.id;

-- ForgetUndoStepsNaming leaves nothing to undo in those of the tournaments where undo would put back an earlier row of these children.
-- name: ForgetUndoStepsNaming :exec
DELETE FROM undo_steps WHERE tournament_id IN (
    SELECT u.tournament_id FROM undo_steps u WHERE u.tournament_id = ANY(@ids::uuid[]) AND u.child_ids && @child_ids::uuid[]);
