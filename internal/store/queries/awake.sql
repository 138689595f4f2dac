-- PlayUnderWay is true while a tournament has a game left to play, and has lately started a round or had an entry.
-- So it holds between rounds, and not for a tournament that was tried out and left.
-- Subqueries that give one value let Postgres stop at the first such game, since every desk asks.
-- name: PlayUnderWay :one
SELECT EXISTS (
    SELECT FROM tournaments t
    WHERE t.finished_at IS NULL
      AND (SELECT true FROM games g WHERE g.tournament_id = t.id AND g.voided_at IS NULL AND g.status <> 'complete' LIMIT 1)
      AND (EXISTS (SELECT FROM rounds r WHERE r.tournament_id = t.id AND r.started_at > @since::timestamptz)
        OR (SELECT true FROM games g WHERE g.tournament_id = t.id
            AND (SELECT e.created_at FROM entries e WHERE e.game_id = g.id AND e.seq = g.tip) > @since::timestamptz LIMIT 1))
);
