-- PlayUnderWay is true while a tournament has a game left to play, and has lately started a round or had an entry.
-- So it holds between rounds, and not for a tournament that was tried out and left.
-- name: PlayUnderWay :one
SELECT EXISTS (
    SELECT FROM tournaments t
    WHERE t.finished_at IS NULL
      AND EXISTS (SELECT FROM games g WHERE g.tournament_id = t.id AND g.voided_at IS NULL AND g.status <> 'complete')
      AND (EXISTS (SELECT FROM rounds r WHERE r.tournament_id = t.id AND r.started_at > @since::timestamptz)
        OR EXISTS (SELECT FROM games g JOIN entries e ON e.game_id = g.id AND e.seq = g.tip
                   WHERE g.tournament_id = t.id AND e.created_at > @since::timestamptz))
);
