-- +goose Up

-- A tablet asks only about its own tables, and what that costs must not grow with the tournament.
CREATE INDEX games_by_table ON games (tournament_id, table_number);

ALTER TABLE tablets ADD COLUMN tournament_id uuid;
UPDATE tablets t SET tournament_id = p.tournament_id FROM sessions s JOIN passes p ON p.id = s.pass_id WHERE s.id = t.session_id;
ALTER TABLE tablets ALTER COLUMN tournament_id SET NOT NULL;
CREATE INDEX tablets_by_table ON tablets (tournament_id, table_number);
