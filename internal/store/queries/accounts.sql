-- ServerKey stores the key if there is none by that name, and returns the one that stands.
-- name: ServerKey :one
INSERT INTO server_keys (name, key) VALUES ($1, $2)
ON CONFLICT (name) DO UPDATE SET name = excluded.name
RETURNING key;

-- name: CreateAccount :exec
INSERT INTO accounts (id, email, name, role, password_hash, created_at, disabled) VALUES ($1, $2, $3, $4, $5, $6, $7);

-- name: Account :one
SELECT * FROM accounts WHERE id = $1;

-- name: AccountByEmail :one
SELECT * FROM accounts WHERE email = $1;

-- name: Accounts :many
SELECT * FROM accounts ORDER BY created_at, id;

-- name: AnyAccount :one
SELECT EXISTS (SELECT FROM accounts);

-- name: AnyWorkingAdmin :one
SELECT EXISTS (SELECT FROM accounts WHERE role = 'admin' AND NOT disabled);

-- name: UpdateAccount :one
UPDATE accounts SET role = coalesce(nullif(@role::text, ''), role), disabled = coalesce(sqlc.narg(disabled), disabled) WHERE id = @id RETURNING *;

-- HoldAccount says whether an account is disabled, and keeps that so until the transaction ends.
-- name: HoldAccount :one
SELECT disabled FROM accounts WHERE id = $1 FOR SHARE;

-- name: SetPassword :exec
UPDATE accounts SET password_hash = $2 WHERE id = $1;

-- name: CreateInvitation :one
INSERT INTO invitations (id, code, role, expires_at, invited_by) VALUES ($1, $2, $3, $4, $5) RETURNING *;

-- name: Invitation :one
SELECT * FROM invitations WHERE id = $1;

-- name: InvitationByCode :one
SELECT * FROM invitations WHERE code = $1;

-- name: UseInvitation :exec
UPDATE invitations SET account_id = $2 WHERE id = $1;

-- name: DropSetupInvitations :exec
DELETE FROM invitations WHERE role = 'admin' AND account_id IS NULL;

-- name: DropInvitationsBy :exec
DELETE FROM invitations WHERE invited_by = $1 AND account_id IS NULL;

-- name: CreateSession :exec
INSERT INTO sessions (id, account_id, pass_id, link_id, expires_at) VALUES ($1, $2, $3, $4, $5);

-- name: Session :one
SELECT s.*, a.role, p.tournament_id, p.tables, p.role AS pass_role, p.scored_by, p.revoked_at, p.last_seen_at, t.finished_at,
       l.owner_id AS link_owner_id, l.revoked_at AS link_revoked_at
FROM sessions s
LEFT JOIN accounts a ON a.id = s.account_id
LEFT JOIN passes p ON p.id = s.pass_id
LEFT JOIN tournaments t ON t.id = p.tournament_id
LEFT JOIN practice_links l ON l.id = s.link_id
WHERE s.id = $1;

-- name: EndSession :exec
DELETE FROM sessions WHERE id = $1;

-- name: EndOtherSessions :exec
DELETE FROM sessions WHERE account_id = @account_id::uuid AND id <> @keep AND key_id IS NULL;

-- EndAccountSessions ends those of its keys and its practice links too.
-- name: EndAccountSessions :exec
DELETE FROM sessions WHERE account_id = @account_id::uuid OR link_id IN (SELECT l.id FROM practice_links l WHERE l.owner_id = @account_id::uuid);

-- name: DropExpiredSessions :exec
DELETE FROM sessions WHERE expires_at < $1;

-- name: CreatePass :one
INSERT INTO passes (id, tournament_id, code, tables, created_at, role, scored_by) VALUES ($1, $2, $3, $4, $5, $6, $7) RETURNING *;

-- name: Pass :one
SELECT * FROM passes WHERE id = $1;

-- name: PassByCode :one
SELECT sqlc.embed(p), t.finished_at FROM passes p JOIN tournaments t ON t.id = p.tournament_id WHERE p.code = $1;

-- name: Passes :many
SELECT * FROM passes WHERE tournament_id = $1 AND revoked_at IS NULL ORDER BY tables, created_at, id;

-- name: RevokePass :exec
UPDATE passes SET revoked_at = $2 WHERE id = $1 AND revoked_at IS NULL;

-- name: SetScoredBy :exec
UPDATE passes SET scored_by = $2 WHERE id = $1;

-- SeePass does not wait for the disk, since a crash that loses it loses nothing. It must be a transaction of its own.
-- name: SeePass :exec
UPDATE passes SET last_seen_at = $2 WHERE id = $1 AND set_config('synchronous_commit', 'off', true) = 'off';
