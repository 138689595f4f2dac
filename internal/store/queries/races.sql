-- name: CreateRace :exec
INSERT INTO races (id, owner_id, link_id, options, deck_name, setup, finished, created_at, played_at)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9);

-- name: CreateRaceSeat :exec
INSERT INTO race_seats (race_id, seat, player_id) VALUES ($1, $2, $3);

-- name: Race :one
SELECT * FROM races WHERE id = $1;

-- name: LockRace :one
SELECT * FROM races WHERE id = $1 FOR UPDATE;

-- name: RaceNames :many
SELECT p.name FROM race_seats s JOIN players p ON p.id = s.player_id WHERE s.race_id = $1 ORDER BY s.seat;

-- name: RecentRaces :many
SELECT r.id, r.deck_name, r.finished, r.played_at,
       ARRAY(SELECT p.name FROM race_seats s JOIN players p ON p.id = s.player_id WHERE s.race_id = r.id ORDER BY s.seat)::text[] AS names
FROM races r
WHERE r.owner_id = @owner_id AND (sqlc.narg(link_id)::uuid IS NULL OR r.link_id = sqlc.narg(link_id))
  AND (sqlc.narg(after)::uuid IS NULL OR (r.played_at, r.id) < (SELECT a.played_at, a.id FROM races a WHERE a.id = sqlc.narg(after)))
ORDER BY r.played_at DESC, r.id DESC
LIMIT @most::integer;

-- name: TouchRace :exec
UPDATE races SET finished = $2, played_at = $3 WHERE id = $1;

-- name: DeleteRace :exec
DELETE FROM races WHERE id = $1;

-- name: RaceMoves :many
SELECT verdict, die FROM race_moves WHERE race_id = $1 ORDER BY number;

-- name: RaceMoveHasInput :one
SELECT input = @input::jsonb FROM race_moves WHERE race_id = @race_id AND id = @id;

-- name: CreateRaceMove :exec
INSERT INTO race_moves (race_id, number, id, input, verdict, die, created_at) VALUES ($1, $2, $3, $4, $5, $6, $7);

-- name: RaceDeck :one
SELECT * FROM race_decks WHERE id = $1;

-- name: RaceDecks :many
SELECT id, name, jsonb_array_length(questions)::integer AS size FROM race_decks WHERE owner_id = $1 ORDER BY created_at, id;

-- name: CreateRaceDeck :exec
INSERT INTO race_decks (id, owner_id, name, questions, created_at) VALUES ($1, $2, $3, $4, $5);

-- name: UpdateRaceDeck :exec
UPDATE race_decks SET name = $2, questions = $3 WHERE id = $1;

-- name: DeleteRaceDeck :exec
DELETE FROM race_decks WHERE id = $1;

-- name: RaceSpecial :one
SELECT * FROM race_specials WHERE id = $1;

-- name: RaceSpecials :many
SELECT * FROM race_specials WHERE owner_id = $1 ORDER BY created_at, id;

-- name: CreateRaceSpecial :exec
INSERT INTO race_specials (id, owner_id, text, effect, squares, created_at) VALUES ($1, $2, $3, $4, $5, $6);

-- name: UpdateRaceSpecial :exec
UPDATE race_specials SET text = $2, effect = $3, squares = $4 WHERE id = $1;

-- name: DeleteRaceSpecial :exec
DELETE FROM race_specials WHERE id = $1;
