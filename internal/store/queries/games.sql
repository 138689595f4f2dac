-- name: CreateGames :copyfrom
INSERT INTO games (id, tournament_id, owner_id, round, table_number, rules, pinned, voided_at, created_at, head, totals, zeros, link_id)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13);

-- name: CreateSeats :copyfrom
INSERT INTO seats (game_id, seat, player_id, round, live, computer) VALUES ($1, $2, $3, $4, $5, $6);

-- name: Game :one
SELECT * FROM games WHERE id = $1;

-- Games lists a tournament's games. A round of 0 and no tables mean all.
-- name: Games :many
SELECT * FROM games
WHERE tournament_id = @tournament_id::uuid
  AND (@round::integer = 0 OR round = @round::integer)
  AND (coalesce(cardinality(@tables::integer[]), 0) = 0 OR table_number = ANY(@tables::integer[]))
  AND (@with_void::boolean OR voided_at IS NULL)
ORDER BY round, table_number, voided_at NULLS LAST, id;

-- name: GamesAfter :many
SELECT * FROM games WHERE id > @after ORDER BY id LIMIT @page_size;

-- name: DeleteGame :exec
DELETE FROM games WHERE id = $1;

-- name: SaveScore :exec
UPDATE games SET tip = $2, head = $3, version = $4, status = $5, totals = $6, winners = $7, zeros = $8, paper = $9,
    did_not_play = $10, left_early = $11, live_score = $12, next_turn = $13
WHERE id = $1;

-- GoneSeats lists a game's seats whose children no longer attend its round.
-- name: GoneSeats :many
SELECT s.seat FROM seats s JOIN players p ON p.id = s.player_id
WHERE s.game_id = $1 AND s.round IS NOT NULL AND (p.status NOT IN ('registered', 'checked_in') OR s.round = ANY(p.missed_rounds));

-- Seats, like NextTables, looks each row up with LIMIT 1, which Postgres cannot make into a join of whole tables.
-- It would, while it has no statistics, as on the morning that a roster is imported. The child is the zero UUID but in a practice game.
-- name: Seats :many
SELECT s.game_id, s.seat, s.player_id, s.computer, coalesce(p.name, '') AS name, coalesce(p.extra_seconds, 0)::integer AS extra_seconds,
       coalesce(p.child_id, '00000000-0000-0000-0000-000000000000')::uuid AS child_id,
       coalesce((SELECT p.position FROM players n
                 WHERE n.tournament_id = p.tournament_id AND lower(n.name) = lower(p.name) AND n.id <> p.id AND n.erased_at IS NULL LIMIT 1), 0)::integer AS namesake
FROM seats s LEFT JOIN LATERAL (
    SELECT id, tournament_id, name, position, extra_seconds, CASE WHEN s.round IS NULL AND erased_at IS NULL THEN child_id END AS child_id
    FROM players WHERE id = s.player_id LIMIT 1
) p ON true
WHERE s.game_id = ANY(@game_ids::uuid[])
ORDER BY s.game_id, s.seat;

-- NextTables says where each child of these games sits in the round after; table 0 is a bye.
-- name: NextTables :many
SELECT s.game_id, s.seat, g.table_number::integer AS number
FROM seats s
CROSS JOIN LATERAL (SELECT game_id FROM seats WHERE player_id = s.player_id AND round = s.round + 1 AND live LIMIT 1) n
CROSS JOIN LATERAL (SELECT table_number FROM games WHERE id = n.game_id LIMIT 1) g
WHERE s.game_id = ANY(@game_ids::uuid[])
UNION ALL
SELECT s.game_id, s.seat, 0
FROM seats s CROSS JOIN LATERAL (SELECT round FROM byes WHERE player_id = s.player_id AND round = s.round + 1 LIMIT 1) b
WHERE s.game_id = ANY(@game_ids::uuid[]);

-- name: Entries :many
SELECT * FROM entries WHERE game_id = ANY(@game_ids::uuid[]) ORDER BY game_id, seq;

-- name: AddEntry :exec
INSERT INTO entries (game_id, seq, parent, id, head, kind, turn_number, format, raw, move, actor_role, actor_id, created_at, tablet)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14);

-- name: HeldEntries :many
SELECT * FROM held_entries WHERE game_id = ANY(@game_ids::uuid[]) ORDER BY game_id, seq;

-- name: AddHeldEntry :exec
INSERT INTO held_entries (game_id, seq, id, conflict_id, after, reason, kind, turn_number, format, raw, actor_role, actor_id, created_at, tablet)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14);

-- name: SaveConflict :exec
INSERT INTO conflicts (id, game_id, tournament_id, reason, tip, kept, resolved_at, created_at) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
ON CONFLICT (id) DO UPDATE SET tip = $5, kept = $6, resolved_at = $7;

-- name: Conflict :one
SELECT * FROM conflicts WHERE id = $1;

-- name: ConflictsOfGames :many
SELECT * FROM conflicts WHERE game_id = ANY(@game_ids::uuid[]) ORDER BY created_at, id;

-- ConflictsOfTournament lists only the first of those that share a tip, since they are settled as one.
-- name: ConflictsOfTournament :many
SELECT c.* FROM conflicts c
WHERE c.tournament_id = @tournament_id::uuid AND (@with_resolved::boolean OR c.kept IS NULL) AND c.id = ANY(ARRAY(
    SELECT DISTINCT ON (e.game_id, e.tip) e.id FROM conflicts e WHERE e.tournament_id = @tournament_id::uuid ORDER BY e.game_id, e.tip, e.created_at, e.id
))
ORDER BY c.created_at, c.id;

-- name: GamesInConflict :many
SELECT g.* FROM games g
WHERE g.id IN (SELECT c.game_id FROM conflicts c WHERE c.tournament_id = @tournament_id::uuid AND (@with_resolved::boolean OR c.kept IS NULL));

-- name: Actors :many
SELECT id, name, '{}'::integer[] AS tables FROM accounts WHERE id = ANY(@ids::uuid[])
UNION ALL
SELECT id, name, '{}' FROM practice_links WHERE id = ANY(@ids::uuid[])
UNION ALL
SELECT id, '', tables FROM passes WHERE id = ANY(@ids::uuid[])
UNION ALL
SELECT id, name, '{}' FROM entrants WHERE id = ANY(@ids::uuid[]);
