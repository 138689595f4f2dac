-- name: HandsOfGame :many
SELECT * FROM hands WHERE game_id = $1;

-- name: SaveHand :exec
INSERT INTO hands (game_id, id, raised_at, lowered_at) VALUES ($1, $2, $3, $4)
ON CONFLICT (game_id, id) DO UPDATE SET lowered_at = $4;

-- RaisedHands lists the longest wait first. No tables means all.
-- name: RaisedHands :many
SELECT sqlc.embed(h), sqlc.embed(g) FROM hands h JOIN games g ON g.id = h.game_id
WHERE h.lowered_at IS NULL AND g.tournament_id = @tournament_id::uuid
  AND (coalesce(cardinality(@tables::integer[]), 0) = 0 OR g.table_number = ANY(@tables::integer[]))
ORDER BY h.raised_at, h.id;

-- name: JudgePin :one
SELECT pin FROM judge_pins WHERE tournament_id = $1;

-- SaveJudgePin returns the PIN that stands: without replace, that may be one that was there before.
-- name: SaveJudgePin :one
INSERT INTO judge_pins (tournament_id, pin) VALUES (@tournament_id, @pin)
ON CONFLICT (tournament_id) DO UPDATE SET pin = CASE WHEN @replace::boolean THEN excluded.pin ELSE judge_pins.pin END
RETURNING pin;
