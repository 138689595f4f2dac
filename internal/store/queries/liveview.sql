-- A row's xmin names the transaction that last wrote it. So these stamps differ after any
-- insert, update or delete, whoever made it, and writers do nothing to keep it so.

-- TournamentStamp sums up the rows that a live view is made from, but for its games and their seats.
-- name: TournamentStamp :one
SELECT coalesce(sum(hashtextextended(r.written, 0)), 0)::text FROM (
    SELECT t.xmin::text AS written FROM tournaments t WHERE t.id = @id
    UNION ALL SELECT xmin::text FROM divisions WHERE tournament_id = @id
    UNION ALL SELECT xmin::text FROM schools WHERE tournament_id = @id
    UNION ALL SELECT xmin::text FROM players WHERE tournament_id = @id
    UNION ALL SELECT xmin::text FROM rounds WHERE tournament_id = @id
    UNION ALL SELECT xmin::text FROM byes WHERE tournament_id = @id
    UNION ALL SELECT xmin::text FROM playoffs WHERE tournament_id = @id
    UNION ALL SELECT xmin::text FROM conflicts WHERE tournament_id = @id
) r;

-- GameStamps is in the order of Tables. Whatever changes a live seat writes its game's row too.
-- name: GameStamps :many
SELECT xmin::xid FROM games WHERE tournament_id = @tournament_id::uuid AND voided_at IS NULL ORDER BY round, table_number;

-- ChangedTables lists those of Tables whose stamp is not the known one for their place in it, from 1.
-- It always lists the last, which tells how many there are.
-- name: ChangedTables :many
SELECT g.place::integer AS place, g.stamp::xid AS stamp,
       g.id, g.round::integer AS round, g.table_number::integer AS number, g.pinned, g.tip, g.status, g.totals, g.winners, g.zeros, g.paper,
       g.did_not_play, g.left_early, g.live_score,
       ARRAY(SELECT coalesce(s.player_id, '00000000-0000-0000-0000-000000000000') FROM seats s WHERE s.game_id = g.id ORDER BY s.seat)::uuid[] AS seats
FROM (
    SELECT id, round, table_number, pinned, tip, status, totals, winners, zeros, paper, did_not_play, left_early, live_score,
           xmin::xid AS stamp, row_number() OVER in_order AS place, lead(true) OVER in_order IS NULL AS last
    FROM games WHERE tournament_id = @tournament_id::uuid AND voided_at IS NULL
    WINDOW in_order AS (ORDER BY round, table_number ROWS CURRENT ROW)
) g
WHERE g.last OR g.stamp IS DISTINCT FROM (@known::xid[])[g.place]
ORDER BY g.place;

-- Progress is what entries and raised hands can change of some games. As in GamesOfTables, the subquery keeps the plan.
-- name: Progress :many
SELECT sqlc.embed(g), (SELECT t.finished_at IS NOT NULL FROM tournaments t WHERE t.id = @tournament_id::uuid)::boolean AS finished,
       ((SELECT c.id FROM conflicts c WHERE c.game_id = g.id AND c.kept IS NULL LIMIT 1) IS NOT NULL)::boolean AS in_conflict,
       ((SELECT h.id FROM hands h WHERE h.game_id = g.id AND h.lowered_at IS NULL LIMIT 1) IS NOT NULL)::boolean AS hand_raised
FROM games g WHERE g.id = ANY((SELECT @ids::uuid[])::uuid[]) AND g.tournament_id = @tournament_id::uuid
ORDER BY g.sheet;
