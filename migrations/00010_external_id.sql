-- +goose Up

-- A school's own id for the child, or empty. It is unique only within a school.
ALTER TABLE players ADD COLUMN external_id text NOT NULL DEFAULT '';

-- Finds whether a seated child has a namesake on the roster.
CREATE INDEX players_by_name ON players (tournament_id, lower(name));
