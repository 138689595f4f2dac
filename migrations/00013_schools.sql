-- +goose Up

-- What a regional tells every school, through the schools' links.
CREATE TABLE notices (
    tournament_id uuid PRIMARY KEY REFERENCES tournaments ON DELETE CASCADE,
    text          text NOT NULL,
    venue         text NOT NULL,
    times         text NOT NULL,
    closes_on     date,            -- the last day on which a link takes results
    utc_offset    integer NOT NULL -- minutes east of UTC, of the clock by which that day ends
);

-- The adult to write to. Only the regional's organizers see it.
ALTER TABLE entrants
    ADD COLUMN contact text NOT NULL DEFAULT '',
    ADD COLUMN email   text NOT NULL DEFAULT '',
    ADD COLUMN phone   text NOT NULL DEFAULT '';

ALTER TABLE results
    ADD COLUMN withdrawn_at  timestamptz, -- when the school said that the child cannot come
    ADD COLUMN substitute_id uuid,        -- the result of the child sent instead; no key, since a school's rows are replaced together
    ADD COLUMN unlisted      boolean NOT NULL DEFAULT false; -- named as a substitute, and in no list that the school sent
