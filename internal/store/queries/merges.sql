-- name: AddMerge :exec
INSERT INTO merges (id, owner_id, tournament_id, kept_child_id, merged_child_id, way_back, created_at) VALUES ($1, $2, $3, $4, $5, $6, $7);

-- Merges lists those that an account may see, newest first: one, or a tournament's, or those that kept a child.
-- name: Merges :many
SELECT m.* FROM merges m LEFT JOIN tournaments t ON t.id = m.tournament_id
WHERE (m.id = sqlc.narg(id) OR m.tournament_id = sqlc.narg(tournament_id) OR m.kept_child_id = sqlc.narg(kept_child_id) OR m.merged_child_id = sqlc.narg(merged_child_id))
  AND (@admin::boolean OR coalesce(t.owner_id, m.owner_id) = @account_id::uuid
       OR EXISTS (SELECT FROM shares h WHERE h.tournament_id = t.id AND h.account_id = @account_id::uuid))
ORDER BY m.seq DESC;

-- name: DeleteMerge :exec
DELETE FROM merges WHERE id = $1;

-- name: DeleteMergesOfChildren :exec
DELETE FROM merges WHERE kept_child_id = ANY(@child_ids::uuid[])
  AND (@admin::boolean OR owner_id = @account_id::uuid OR tournament_id = ANY(@tournaments::uuid[]));

-- WhereChildrenAre lists every player row of these children that an account may change, newest first.
-- name: WhereChildrenAre :many
WITH places AS (
    SELECT p.id, 'roster' AS kind, p.tournament_id, NULL::uuid AS owner_id, NULL::timestamptz AS made_at, '' AS link
    FROM players p WHERE p.child_id = ANY(@child_ids::uuid[]) AND p.tournament_id IS NOT NULL
    UNION ALL
    SELECT p.id, 'results', e.tournament_id, NULL, NULL, ''
    FROM players p JOIN results r ON r.player_id = p.id JOIN entrants e ON e.id = r.entrant_id WHERE p.child_id = ANY(@child_ids::uuid[])
    UNION ALL
    SELECT p.id, 'practice', NULL, g.owner_id, g.created_at, coalesce(l.name, '')
    FROM players p JOIN seats s ON s.player_id = p.id JOIN games g ON g.id = s.game_id LEFT JOIN practice_links l ON l.id = g.link_id
    WHERE p.child_id = ANY(@child_ids::uuid[]) AND g.owner_id IS NOT NULL
    UNION ALL
    SELECT p.id, 'race', NULL, r.owner_id, r.created_at, coalesce(l.name, '')
    FROM players p JOIN race_seats s ON s.player_id = p.id JOIN races r ON r.id = s.race_id LEFT JOIN practice_links l ON l.id = r.link_id
    WHERE p.child_id = ANY(@child_ids::uuid[])
)
SELECT sqlc.embed(p), x.kind::text AS kind, t.id AS tournament_id, coalesce(t.name, x.link)::text AS known_from, coalesce(c.name, '')::text AS school,
       (t.finished_at IS NOT NULL)::boolean AS finished, EXISTS (SELECT FROM rounds r WHERE r.tournament_id = t.id) AS seated,
       coalesce(t.date::timestamp AT TIME ZONE 'UTC', t.created_at, x.made_at)::timestamptz AS at,
       ARRAY(SELECT g.id FROM seats s JOIN games g ON g.id = s.game_id WHERE s.player_id = p.id AND s.live AND g.status <> 'ready')::uuid[] AS game_ids
FROM places x JOIN players p ON p.id = x.id LEFT JOIN tournaments t ON t.id = x.tournament_id LEFT JOIN schools c ON c.id = p.school_id
WHERE p.erased_at IS NULL
  AND (@admin::boolean OR coalesce(t.owner_id, x.owner_id) = @account_id::uuid
       OR EXISTS (SELECT FROM shares h WHERE h.tournament_id = t.id AND h.account_id = @account_id::uuid))
ORDER BY at DESC, t.created_at DESC, p.id;

-- ChangeIdentity leaves a row that has since become another child's, and extra seconds that someone has since changed.
-- name: ChangeIdentity :exec
UPDATE players SET child_id = @to_child_id, hidden = CASE WHEN hidden = @from_hidden THEN @to_hidden::boolean ELSE hidden END,
    extra_seconds = CASE WHEN extra_seconds = @from_extra_seconds THEN @to_extra_seconds::integer ELSE extra_seconds END
WHERE id = @id AND child_id = @from_child_id AND erased_at IS NULL;

-- name: SeatsOfPlayers :many
SELECT game_id, seat, player_id::uuid AS player_id, live FROM seats WHERE player_id = ANY(@player_ids::uuid[]) ORDER BY game_id, seat;

-- GiveSeat gives a seat to another player, or to a stand-in.
-- name: GiveSeat :exec
WITH given AS (UPDATE seats SET player_id = sqlc.narg(player_id) WHERE game_id = @game_id AND seat = @seat)
UPDATE games SET version = version + 1 WHERE id = @game_id;

-- name: ForgetEarlierSeatingsOf :exec
DELETE FROM earlier_seatings WHERE tournament_id = @tournament_id AND strpos(rounds::text, (@player_id::uuid)::text) > 0;

-- name: SavePlayoffOrder :exec
UPDATE playoffs SET player_ids = $2 WHERE id = $1;

-- ResultsOfPlayers lists the schools' results that put these players on a roster, those that still stand first.
-- name: ResultsOfPlayers :many
SELECT id, choice, enrolled_id FROM results WHERE enrolled_id = ANY(@player_ids::uuid[])
ORDER BY dropped, benched, array_position(@player_ids::uuid[], enrolled_id);

-- name: SaveEnrolment :exec
UPDATE results SET choice = $2, enrolled_id = $3 WHERE id = $1;
