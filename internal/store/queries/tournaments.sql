-- name: SaveTournament :exec
INSERT INTO tournaments (id, owner_id, name, date, school, round_count, places, participant_ribbons, rules, automatic_divisions,
                         odd_player, first_turn, ties, tiebreaks, seed, salt, public_slug, finished_at, final_standings, created_at,
                         qualifiers_per_division, version, rooms, round_times, hold_results, table_count, scorekeepers, stand_ins,
                         kind, season_id, school_awards)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21, $22, $23, $24, $25, $26, $27, $28,
        $29, $30, $31)
ON CONFLICT (id) DO UPDATE SET
    name = $3, date = $4, school = $5, round_count = $6, places = $7, participant_ribbons = $8, rules = $9, automatic_divisions = $10,
    odd_player = $11, first_turn = $12, ties = $13, tiebreaks = $14, seed = $15, public_slug = $17, finished_at = $18, final_standings = $19,
    qualifiers_per_division = $21, version = $22, rooms = $23, round_times = $24, hold_results = $25,
    table_count = $26, scorekeepers = $27, stand_ins = $28, season_id = $30, school_awards = $31;

-- name: Tournament :one
SELECT * FROM tournaments WHERE id = $1;

-- name: TournamentBySlug :one
SELECT id FROM tournaments WHERE public_slug = @slug::text;

-- name: TournamentIsFinished :one
SELECT (finished_at IS NOT NULL)::boolean FROM tournaments WHERE id = $1;

-- Tournaments lists, newest first, those that an account may organize: all of them for an admin.
-- name: Tournaments :many
SELECT t.* FROM tournaments t
WHERE (@admin::boolean OR t.owner_id = @account_id OR EXISTS (SELECT FROM shares s WHERE s.tournament_id = t.id AND s.account_id = @account_id))
  AND t.kind <> 'season' AND NOT (@without_days::boolean AND t.kind = 'practice_day')
  AND (t.created_at, t.id) < (@before_time::timestamptz, @before_id::uuid)
ORDER BY t.created_at DESC, t.id DESC
LIMIT @page_size;

-- name: TournamentIDs :many
SELECT id FROM tournaments ORDER BY created_at, id;

-- name: TournamentSize :one
SELECT (SELECT count(*) FROM players p WHERE p.tournament_id = @id::uuid)::integer AS players,
       (SELECT count(*) FROM rounds r WHERE r.tournament_id = @id::uuid)::integer AS rounds;

-- DeleteTournament takes a season's practice days with it.
-- name: DeleteTournament :exec
DELETE FROM tournaments WHERE id = $1 OR season_id = $1 AND kind = 'practice_day';

-- name: Organizes :one
SELECT (t.owner_id = @account_id OR EXISTS (SELECT FROM shares s WHERE s.tournament_id = t.id AND s.account_id = @account_id))::boolean
FROM tournaments t WHERE t.id = @tournament_id;

-- name: Organizers :many
SELECT a.* FROM accounts a, tournaments t
WHERE t.id = $1 AND (a.id = t.owner_id OR a.id IN (SELECT s.account_id FROM shares s WHERE s.tournament_id = $1))
ORDER BY a.id <> t.owner_id, a.email;

-- name: Share :execrows
INSERT INTO shares (tournament_id, account_id) VALUES ($1, $2) ON CONFLICT DO NOTHING;

-- name: Unshare :execrows
DELETE FROM shares WHERE tournament_id = $1 AND account_id = $2;

-- name: Divisions :many
SELECT * FROM divisions WHERE tournament_id = $1 ORDER BY position, id;

-- name: SaveDivision :execrows
INSERT INTO divisions (id, tournament_id, position, name, grades, ages, rules, pool, room, places) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
ON CONFLICT (id) DO UPDATE SET position = $3, name = $4, grades = $5, ages = $6, rules = $7, pool = $8, room = $9, places = $10
WHERE divisions.tournament_id = $2;

-- name: DeleteDivision :exec
DELETE FROM divisions WHERE id = $1;

-- name: Playoffs :many
SELECT * FROM playoffs WHERE tournament_id = $1 ORDER BY position;

-- name: CreatePlayoff :exec
INSERT INTO playoffs (id, tournament_id, position, player_ids, total, created_at) VALUES ($1, $2, $3, $4, $5, $6);

-- name: Playoff :one
SELECT * FROM playoffs WHERE id = $1;

-- name: DeletePlayoff :exec
DELETE FROM playoffs WHERE id = $1;

-- name: AddAudit :exec
INSERT INTO audit (tournament_id, action, player_ids, game_id, round, changes, actor_role, actor_id, created_at)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9);

-- name: AuditPage :many
SELECT * FROM audit WHERE tournament_id = @tournament_id AND seq < @before ORDER BY seq DESC LIMIT @page_size;
