-- SeatingMark changes whenever a game is seated or voided, or a pass is made or revoked, in a tournament that is not finished.
-- name: SeatingMark :one
SELECT concat_ws(' ',
    (SELECT concat_ws(' ', count(*), count(g.voided_at), max(g.created_at))
     FROM tournaments t JOIN games g ON g.tournament_id = t.id WHERE t.finished_at IS NULL),
    (SELECT concat_ws(' ', count(*), count(p.revoked_at), max(p.created_at))
     FROM tournaments t JOIN passes p ON p.tournament_id = t.id WHERE t.finished_at IS NULL)
)::text;
