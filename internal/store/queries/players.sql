-- name: Schools :many
SELECT * FROM schools WHERE tournament_id = $1;

-- name: CreateSchool :exec
INSERT INTO schools (id, tournament_id, name, key) VALUES ($1, $2, $3, $4);

-- name: DropUnusedSchools :exec
DELETE FROM schools s WHERE s.tournament_id = $1 AND NOT EXISTS (SELECT FROM players p WHERE p.school_id = s.id);

-- name: Players :many
SELECT * FROM players WHERE tournament_id = @tournament_id::uuid ORDER BY position;

-- name: Player :one
SELECT * FROM players WHERE id = $1;

-- TournamentsOfChild lists those with the child on the roster, or in a school's results.
-- They are in the order to lock them in, since a tournament's season is locked before it.
-- name: TournamentsOfChild :many
SELECT t.id FROM tournaments t WHERE t.id IN (
    SELECT p.tournament_id FROM players p WHERE p.child_id = $1 AND p.tournament_id IS NOT NULL
    UNION
    SELECT e.tournament_id FROM players p JOIN results r ON r.player_id = p.id JOIN entrants e ON e.id = r.entrant_id WHERE p.child_id = $1
) ORDER BY coalesce(t.season_id, t.id), t.id;

-- CreatePlayers takes its columns in the table's order, so that a Player converts to its parameters.
-- name: CreatePlayers :copyfrom
INSERT INTO players (id, tournament_id, position, child_id, division_id, placed_by_hand, school_id, name, grade, age, age_on,
                     family, import_key, status, extra_seconds, missed_rounds, hidden, erased_at, fixed_table, guest, external_id)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21);

-- name: SavePlayer :exec
UPDATE players SET position = $3, child_id = $4, division_id = $5, placed_by_hand = $6, school_id = $7, name = $8, grade = $9, age = $10,
    age_on = $11, family = $12, import_key = $13, status = $14, extra_seconds = $15, missed_rounds = $16, hidden = $17, erased_at = $18,
    fixed_table = $19, guest = $20, external_id = $21
WHERE id = $1 AND tournament_id IS NOT DISTINCT FROM $2;

-- name: DeletePlayers :exec
DELETE FROM players WHERE id = ANY(@ids::uuid[]);

-- name: PlayerWasSeated :one
SELECT EXISTS (SELECT FROM seats WHERE player_id = @player_id::uuid);
