-- These take their columns in the table's order, so that a row converts to its parameters.

-- name: CopyGames :copyfrom
INSERT INTO games (id, tournament_id, owner_id, round, table_number, rules, pinned, voided_at, created_at, tip, head, version, status, totals, winners, zeros, paper, sheet, link_id,
    did_not_play, left_early, live_score)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21, $22);

-- name: CopyEntries :copyfrom
INSERT INTO entries (game_id, seq, parent, id, head, kind, turn_number, format, raw, move, actor_role, actor_id, created_at, tablet)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14);

-- name: CopyAudit :copyfrom
INSERT INTO audit (tournament_id, action, player_ids, game_id, round, changes, actor_role, created_at)
VALUES ($1, $2, $3, $4, $5, $6, $7, $8);

-- name: WholeAudit :many
SELECT * FROM audit WHERE tournament_id = $1 ORDER BY seq;
