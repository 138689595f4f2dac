-- +goose Up

ALTER TABLE tournaments
    ADD COLUMN version      integer NOT NULL DEFAULT 1, -- rises with each change of settings
    ADD COLUMN rooms        jsonb NOT NULL DEFAULT '[]',
    ADD COLUMN round_times  text[] NOT NULL DEFAULT '{}', -- 09:25, on the venue's clock
    ADD COLUMN hold_results boolean NOT NULL DEFAULT false,
    -- What the room has. Null where the organizer has not said.
    ADD COLUMN table_count  integer CHECK (table_count > 0),
    ADD COLUMN scorekeepers integer CHECK (scorekeepers >= 0),
    ADD COLUMN stand_ins    integer CHECK (stand_ins >= 0);

-- What the desk remembers for every organizer. A tick has ids and numbers, and no name.
CREATE TABLE notes (
    tournament_id   uuid PRIMARY KEY REFERENCES tournaments ON DELETE CASCADE,
    printed_address text NOT NULL,
    ticks           text[] NOT NULL
);

ALTER TABLE divisions
    ADD COLUMN room   text NOT NULL DEFAULT '', -- the name of one of the tournament's rooms
    ADD COLUMN places integer CHECK (places >= 0); -- null for the tournament's

ALTER TABLE players
    ADD COLUMN fixed_table integer CHECK (fixed_table > 0),
    ADD COLUMN guest       boolean NOT NULL DEFAULT false;

ALTER TABLE passes
    ADD COLUMN role      text NOT NULL DEFAULT 'scorekeeper' CHECK (role IN ('scorekeeper', 'check_in', 'display')),
    ADD COLUMN scored_by text NOT NULL DEFAULT 'adult' CHECK (scored_by IN ('adult', 'children'));
