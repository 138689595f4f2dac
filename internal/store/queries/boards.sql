-- name: SavedBoard :one
SELECT * FROM saved_boards WHERE id = $1;

-- SavedBoards lists all of an account's, or for a link the account's own and that link's.
-- name: SavedBoards :many
SELECT sqlc.embed(b), coalesce(l.name, '')::text AS link_name
FROM saved_boards b LEFT JOIN practice_links l ON l.id = b.link_id
WHERE b.owner_id = @owner_id::uuid AND (sqlc.narg(link_id)::uuid IS NULL OR b.link_id IS NULL OR b.link_id = sqlc.narg(link_id))
ORDER BY lower(b.name), b.created_at, b.id;

-- name: CreateSavedBoard :exec
INSERT INTO saved_boards (id, owner_id, link_id, name, layout, created_at) VALUES ($1, $2, $3, $4, $5, $6);

-- name: UpdateSavedBoard :exec
UPDATE saved_boards SET name = $2, layout = $3 WHERE id = $1;

-- name: DeleteSavedBoard :exec
DELETE FROM saved_boards WHERE id = $1;
