-- name: AddUndoStep :exec
INSERT INTO undo_steps (id, tournament_id, action, player_ids, round, child_ids, way_back, created_at) VALUES ($1, $2, $3, $4, $5, $6, $7, $8);

-- name: TrimUndoSteps :exec
DELETE FROM undo_steps u WHERE u.tournament_id = @tournament_id
  AND u.seq NOT IN (SELECT k.seq FROM undo_steps k WHERE k.tournament_id = @tournament_id ORDER BY k.seq DESC LIMIT @keep::integer);

-- name: LatestUndoStep :one
SELECT * FROM undo_steps WHERE tournament_id = $1 ORDER BY seq DESC LIMIT 1;

-- name: CountUndoSteps :one
SELECT count(*)::integer FROM undo_steps WHERE tournament_id = $1;

-- DeleteUndoStep takes with it the seatings that its change put by, since they are the present again.
-- name: DeleteUndoStep :exec
WITH seatings AS (DELETE FROM earlier_seatings e WHERE e.tournament_id = @tournament_id AND e.change_id = @id)
DELETE FROM undo_steps u WHERE u.tournament_id = @tournament_id AND u.id = @id;

-- name: ForgetUndoSteps :exec
DELETE FROM undo_steps WHERE tournament_id = $1;

-- ForgetUndoStepsOfChild reaches the tournaments that the child was taken off.
-- name: ForgetUndoStepsOfChild :exec
DELETE FROM undo_steps WHERE tournament_id IN (
    SELECT u.tournament_id FROM undo_steps u JOIN tournaments t ON t.id = u.tournament_id
    WHERE @child_id::uuid = ANY(u.child_ids)
      AND (@admin::boolean OR t.owner_id = @account_id OR EXISTS (SELECT FROM shares s WHERE s.tournament_id = t.id AND s.account_id = @account_id)));

-- name: AddEarlierSeating :exec
INSERT INTO earlier_seatings (tournament_id, change_id, pool, closed_check_in, rounds) VALUES ($1, $2, $3, $4, $5);

-- TrimEarlierSeatings counts the two kinds apart, so that a long line at check-in cannot push out the seating from before it closed.
-- name: TrimEarlierSeatings :exec
DELETE FROM earlier_seatings WHERE seq IN (
    SELECT ranked.seq FROM (
        SELECT e.seq, row_number() OVER (PARTITION BY e.pool, e.closed_check_in ORDER BY e.seq DESC) AS n
        FROM earlier_seatings e WHERE e.tournament_id = @tournament_id) ranked
    WHERE ranked.n > @keep::integer);

-- name: EarlierSeatings :many
SELECT closed_check_in, rounds FROM earlier_seatings WHERE tournament_id = $1 AND pool = $2 ORDER BY seq DESC;

-- UnplayedVoidGames narrows a list to the games that could come back as they were first seated.
-- name: UnplayedVoidGames :many
SELECT g.id FROM games g
WHERE g.id = ANY(@ids::uuid[]) AND g.voided_at IS NOT NULL AND g.sheet IS NOT NULL AND g.status = 'ready' AND g.rules = @rules
  AND NOT EXISTS (SELECT FROM conflicts c WHERE c.game_id = g.id AND c.kept IS NULL);

-- name: RestoreGames :exec
WITH taken AS (UPDATE seats SET live = true WHERE game_id = ANY(@ids::uuid[]))
UPDATE games g SET voided_at = NULL, version = g.version + 1, table_number = back.number, pinned = back.pinned
FROM (SELECT unnest(@ids::uuid[]) AS id, unnest(@tables::integer[]) AS number, unnest(@pinned::boolean[]) AS pinned) back
WHERE g.id = back.id;

-- GamesWithPlayOf lists the games of these children, void ones too, that have entries or held entries.
-- name: GamesWithPlayOf :many
SELECT DISTINCT g.id FROM seats s JOIN games g ON g.id = s.game_id
WHERE s.player_id = ANY(@player_ids::uuid[])
  AND (g.status <> 'ready' OR EXISTS (SELECT FROM conflicts c WHERE c.game_id = g.id AND c.kept IS NULL));

-- name: VacateVoidSeats :exec
UPDATE seats SET player_id = NULL WHERE player_id = ANY(@player_ids::uuid[]) AND NOT live;

-- AddRoomNotes keeps a note that is there already, since the room has heard nothing newer.
-- name: AddRoomNotes :exec
INSERT INTO room_notes (tournament_id, kind, subject, round, known)
SELECT @tournament_id::uuid, unnest(@kinds::text[]), unnest(@subjects::uuid[]), unnest(@rounds::integer[]), unnest(@known::text[])
ON CONFLICT DO NOTHING;

-- name: ChangeRoomNotes :exec
UPDATE room_notes n SET known = heard.known
FROM (SELECT unnest(@kinds::text[]) AS kind, unnest(@subjects::uuid[]) AS subject, unnest(@rounds::integer[]) AS round, unnest(@known::text[]) AS known) heard
WHERE n.tournament_id = @tournament_id AND (n.kind, n.subject, n.round) = (heard.kind, heard.subject, heard.round);

-- name: RoomNotes :many
SELECT n.kind, n.subject, n.round, n.known, g.sheet, g.table_number
FROM room_notes n LEFT JOIN games g ON n.kind = 'sheet' AND g.id = n.subject
WHERE n.tournament_id = $1 ORDER BY n.round, g.table_number, g.sheet;

-- name: ForgetRoomNotesOfRound :exec
DELETE FROM room_notes WHERE tournament_id = $1 AND round = $2;
