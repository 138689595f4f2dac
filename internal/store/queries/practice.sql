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
