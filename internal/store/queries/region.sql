-- name: Entrants :many
SELECT * FROM entrants WHERE tournament_id = $1 ORDER BY keys[1], id;

-- name: Entrant :one
SELECT * FROM entrants WHERE id = $1;

-- name: EntrantByCode :one
SELECT * FROM entrants WHERE entry_code = $1;

-- name: EntrantOfResult :one
SELECT e.* FROM entrants e JOIN results r ON r.entrant_id = e.id WHERE r.id = $1;

-- name: SaveEntrant :exec
INSERT INTO entrants (id, tournament_id, name, keys, quota, entry_code, source, reported_at, contact, email, phone)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
ON CONFLICT (id) DO UPDATE SET name = $3, keys = $4, quota = $5, entry_code = $6, source = $7, reported_at = $8, contact = $9, email = $10, phone = $11;

-- name: DeleteEntrant :exec
DELETE FROM entrants WHERE id = $1;

-- name: Results :many
SELECT sqlc.embed(r), sqlc.embed(p) FROM results r JOIN players p ON p.id = r.player_id
WHERE r.entrant_id = ANY(@entrant_ids::uuid[])
ORDER BY r.entrant_id, r.position;

-- name: CountResults :one
SELECT count(*)::integer FROM results r JOIN entrants e ON e.id = r.entrant_id WHERE e.tournament_id = $1;

-- name: CreateResults :copyfrom
INSERT INTO results (id, entrant_id, player_id, position, contest, place, total, round_count, rules, verified, choice, dropped, enrolled_id, benched, corrected,
    withdrawn_at, substitute_id, unlisted)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18);

-- name: SaveStanding :exec
UPDATE results SET choice = $2, enrolled_id = $3, benched = $4, corrected = $5, withdrawn_at = $6, substitute_id = $7 WHERE id = $1;

-- A child chosen for the last place of a quota must not keep it, ahead of better ones, in a smaller quota.
-- name: ForgetChoicesOfEntrant :exec
UPDATE results SET choice = NULL WHERE entrant_id = $1 AND choice = 'qualified';

-- name: ForgetChoicesUnderUsualQuota :exec
UPDATE results r SET choice = NULL FROM entrants e
WHERE e.id = r.entrant_id AND e.tournament_id = $1 AND e.quota IS NULL AND r.choice = 'qualified';

-- name: RespellSchool :exec
UPDATE schools SET name = $3 WHERE tournament_id = $1 AND key = $2;

-- name: DeleteResult :exec
DELETE FROM results WHERE id = $1;

-- name: DeleteResultsOfEntrant :exec
DELETE FROM results WHERE entrant_id = $1;

-- name: DeleteResultsOfChild :exec
DELETE FROM results r USING entrants e, players p
WHERE e.id = r.entrant_id AND e.tournament_id = @tournament_id
  AND p.id IN (r.player_id, r.enrolled_id) AND p.child_id = @child_id;

-- name: Enrollments :many
SELECT r.enrolled_id::uuid AS player_id, r.entrant_id FROM results r JOIN entrants e ON e.id = r.entrant_id
WHERE e.tournament_id = $1 AND r.enrolled_id IS NOT NULL;

-- name: HasEntrants :one
SELECT EXISTS (SELECT FROM entrants WHERE tournament_id = $1);

-- name: EntrantsWithNews :many
SELECT DISTINCT e.id FROM results r JOIN entrants e ON e.id = r.entrant_id
WHERE e.tournament_id = $1 AND (r.withdrawn_at IS NOT NULL OR r.choice = 'declined' AND r.enrolled_id IS NOT NULL AND NOT r.benched);

-- name: Notice :one
SELECT * FROM notices WHERE tournament_id = $1;

-- name: SaveNotice :exec
INSERT INTO notices (tournament_id, text, venue, times, closes_on, utc_offset) VALUES ($1, $2, $3, $4, $5, $6)
ON CONFLICT (tournament_id) DO UPDATE SET text = $2, venue = $3, times = $4, closes_on = $5, utc_offset = $6;
