-- These take their columns in the table's order, so that a row converts to its parameters.

-- name: CopyGames :copyfrom
INSERT INTO games (id, tournament_id, owner_id, round, table_number, rules, pinned, voided_at, created_at, tip, head, version, status, totals, winners, zeros, paper, sheet, link_id,
    did_not_play, left_early, live_score, next_turn)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21, $22, $23);

-- name: CopyEntries :copyfrom
INSERT INTO entries (game_id, seq, parent, id, head, kind, turn_number, format, raw, move, actor_role, actor_id, created_at, tablet)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14);

-- name: CopyAudit :copyfrom
INSERT INTO audit (tournament_id, action, player_ids, game_id, round, changes, actor_role, created_at)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8);

-- name: AuditAfter :many
SELECT * FROM audit WHERE tournament_id = $1 AND seq > @after ORDER BY seq LIMIT @page_size;

-- name: GameIDs :many
SELECT id FROM games WHERE tournament_id = @tournament_id::uuid AND (@with_void::boolean OR voided_at IS NULL)
ORDER BY round, table_number, voided_at NULLS LAST, id;

-- name: GamesInOrder :many
SELECT * FROM games WHERE id = ANY(@ids::uuid[]) ORDER BY round, table_number, voided_at NULLS LAST, id;
