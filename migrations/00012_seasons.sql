-- +goose Up

-- A season is a row of tournaments that is never seated: it has a roster, divisions, rules and
-- organizers, so importing, editing, merging and erasing children need nothing of their own for it.
ALTER TABLE tournaments
    ADD COLUMN kind      text NOT NULL DEFAULT '' CHECK (kind IN ('', 'season', 'practice_day')), -- empty for a tournament proper
    ADD COLUMN season_id uuid REFERENCES tournaments ON DELETE SET NULL DEFERRABLE INITIALLY DEFERRED,
    ADD CHECK (kind <> 'season' OR season_id IS NULL);
CREATE INDEX tournaments_by_season ON tournaments (season_id) WHERE season_id IS NOT NULL;
