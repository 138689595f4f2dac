-- name: CreateKey :one
INSERT INTO api_keys (id, account_id, name, read_only, token_hash, created_at) VALUES ($1, $2, $3, $4, $5, $6) RETURNING *;

-- StartKeySessions gives a session to each of an account's keys that may write and has none.
-- name: StartKeySessions :exec
INSERT INTO sessions (id, key_id, account_id, expires_at)
SELECT k.id, k.id, k.account_id, '9999-01-01Z' FROM api_keys k WHERE k.account_id = $1 AND NOT k.read_only
ON CONFLICT DO NOTHING;

-- name: Key :one
SELECT * FROM api_keys WHERE id = $1;

-- name: KeyByHash :one
SELECT sqlc.embed(k), a.role, a.disabled FROM api_keys k JOIN accounts a ON a.id = k.account_id WHERE k.token_hash = $1;

-- name: Keys :many
SELECT * FROM api_keys WHERE account_id = $1 ORDER BY created_at, id;

-- name: SeeKey :exec
UPDATE api_keys SET last_seen_at = $2 WHERE id = $1;

-- name: DeleteKey :exec
DELETE FROM api_keys WHERE id = $1;
