-- +goose Up

ALTER TABLE tournaments ADD COLUMN qualifiers_per_division integer NOT NULL DEFAULT 2 CHECK (qualifiers_per_division >= 0);

-- A school, or a lower regional, that sends its results to a tournament.
CREATE TABLE entrants (
    id            uuid PRIMARY KEY,
    tournament_id uuid NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    name          text NOT NULL,
    keys          text[] NOT NULL, -- its name folded, and those of schools merged into it
    quota         integer CHECK (quota >= 0), -- null for the tournament's
    entry_code    text NOT NULL UNIQUE,
    source        text CHECK (source IN ('archive', 'tournament', 'spreadsheet', 'typed')),
    reported_at   timestamptz,
    CHECK ((source IS NULL) = (reported_at IS NULL))
);
CREATE INDEX entrants_by_tournament ON entrants (tournament_id);

-- How one child did at school. The name is in a player row with no tournament.
CREATE TABLE results (
    id          uuid PRIMARY KEY,
    entrant_id  uuid NOT NULL REFERENCES entrants ON DELETE CASCADE,
    player_id   uuid NOT NULL UNIQUE REFERENCES players DEFERRABLE INITIALLY DEFERRED,
    position    integer NOT NULL, -- in the school's own list
    contest     integer NOT NULL, -- numbers the school's own divisions, within which places compare
    place       integer,
    total       double precision,
    round_count integer NOT NULL, -- 0 if not known
    rules       text NOT NULL,    -- in fixed words; empty if not known
    verified    boolean NOT NULL, -- every point comes from replayed turns
    choice      text CHECK (choice IN ('qualified', 'alternate', 'declined')), -- overrules the order
    dropped     boolean NOT NULL, -- gone from the school's results, and kept until it is off the roster
    enrolled_id uuid REFERENCES players ON DELETE SET NULL, -- the child on the tournament's own roster
    benched     boolean NOT NULL, -- taken off that roster, where seats keep the row
    corrected   boolean NOT NULL  -- the name, grade or age has changed since enrolling
);
CREATE INDEX results_by_entrant ON results (entrant_id);
CREATE INDEX results_by_enrolled ON results (enrolled_id);

-- However a result goes, even with its whole tournament, the name goes too.
-- +goose StatementBegin
CREATE FUNCTION forget_names() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM players WHERE id = OLD.player_id;
    RETURN NULL;
END
$$;
-- +goose StatementEnd
CREATE TRIGGER forget_names AFTER DELETE ON results FOR EACH ROW EXECUTE FUNCTION forget_names();
