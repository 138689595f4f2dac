-- +goose Up

-- Secrets that every server on this database shares.
CREATE TABLE server_keys (
    name text PRIMARY KEY,
    key  bytea NOT NULL
);

CREATE TABLE accounts (
    id            uuid PRIMARY KEY,
    email         text NOT NULL UNIQUE, -- in lower case
    name          text NOT NULL,
    role          text NOT NULL CHECK (role IN ('admin', 'organizer')),
    password_hash text NOT NULL,
    created_at    timestamptz NOT NULL
);

-- An invitation with the role 'admin' is the first run's set-up link.
CREATE TABLE invitations (
    id         uuid PRIMARY KEY,
    code       text NOT NULL UNIQUE,
    role       text NOT NULL CHECK (role IN ('admin', 'organizer')),
    account_id uuid REFERENCES accounts DEFERRABLE INITIALLY DEFERRED, -- who used it
    expires_at timestamptz NOT NULL
);

CREATE TABLE tournaments (
    id                  uuid PRIMARY KEY,
    owner_id            uuid NOT NULL REFERENCES accounts,
    name                text NOT NULL,
    date                date,
    school              text NOT NULL,
    round_count         integer NOT NULL CHECK (round_count > 0),
    places              integer NOT NULL CHECK (places >= 0),
    participant_ribbons boolean NOT NULL,
    rules               jsonb NOT NULL, -- the whole rule set
    automatic_divisions boolean NOT NULL,
    odd_player          text NOT NULL,
    first_turn          text NOT NULL,
    ties                text NOT NULL,
    tiebreaks           text[] NOT NULL,
    seed                bigint NOT NULL,
    salt                bytea NOT NULL, -- keys the players' family and import_key
    public_slug         text UNIQUE,
    finished_at         timestamptz,
    final_standings     jsonb, -- ids, never names
    created_at          timestamptz NOT NULL,
    CHECK ((finished_at IS NULL) = (final_standings IS NULL))
);
CREATE INDEX tournaments_by_owner ON tournaments (owner_id);

-- The organizers that a tournament is shared with, its owner aside.
CREATE TABLE shares (
    tournament_id uuid NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    account_id    uuid NOT NULL REFERENCES accounts,
    PRIMARY KEY (tournament_id, account_id)
);
CREATE INDEX shares_by_account ON shares (account_id);

CREATE TABLE passes (
    id            uuid PRIMARY KEY,
    tournament_id uuid NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    code          text NOT NULL UNIQUE, -- kept readable, so that a lost card can be printed again
    tables        integer[] NOT NULL,   -- empty for all
    revoked_at    timestamptz,
    last_seen_at  timestamptz,
    created_at    timestamptz NOT NULL
);
CREATE INDEX passes_by_tournament ON passes (tournament_id);

CREATE TABLE sessions (
    id         uuid PRIMARY KEY,
    account_id uuid REFERENCES accounts ON DELETE CASCADE,
    pass_id    uuid REFERENCES passes ON DELETE CASCADE,
    expires_at timestamptz NOT NULL,
    CHECK ((account_id IS NULL) <> (pass_id IS NULL))
);
CREATE INDEX sessions_by_pass ON sessions (pass_id);
CREATE INDEX sessions_by_expiry ON sessions (expires_at);

CREATE TABLE divisions (
    id            uuid PRIMARY KEY,
    tournament_id uuid NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    position      integer NOT NULL,
    name          text NOT NULL,
    grades        integer[] NOT NULL,
    ages          integer[] NOT NULL,
    rules         jsonb, -- overrides on the tournament's
    pool          text NOT NULL
);
CREATE INDEX divisions_by_tournament ON divisions (tournament_id);

CREATE TABLE schools (
    id            uuid PRIMARY KEY,
    tournament_id uuid NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    name          text NOT NULL,
    key           text NOT NULL, -- the name with case, spacing and punctuation folded
    UNIQUE (tournament_id, key)
);

-- The only table with children's names. A practice game's players have no tournament.
CREATE TABLE players (
    id             uuid PRIMARY KEY,
    tournament_id  uuid REFERENCES tournaments ON DELETE CASCADE,
    position       integer NOT NULL, -- the order of the roster, which the draw depends on
    child_id       uuid NOT NULL,    -- the same child in other tournaments
    division_id    uuid REFERENCES divisions DEFERRABLE INITIALLY DEFERRED,
    placed_by_hand boolean NOT NULL,
    school_id      uuid REFERENCES schools DEFERRABLE INITIALLY DEFERRED,
    name           text NOT NULL,
    grade          integer,
    age            integer,
    age_on         date,
    family         text NOT NULL, -- an organizer's label, or an opaque key
    import_key     text NOT NULL, -- recognizes the spreadsheet row after the child is edited
    status         text NOT NULL CHECK (status IN ('registered', 'checked_in', 'reserve', 'absent', 'withdrawn')),
    extra_seconds  integer NOT NULL CHECK (extra_seconds >= 0),
    missed_rounds  integer[] NOT NULL,
    hidden         boolean NOT NULL,
    erased_at      timestamptz
);
CREATE INDEX players_by_tournament ON players (tournament_id, position);
CREATE INDEX players_by_child ON players (child_id);
CREATE INDEX players_by_division ON players (division_id);
CREATE INDEX players_by_school ON players (school_id);

CREATE TABLE rounds (
    tournament_id uuid NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number        integer NOT NULL CHECK (number > 0),
    started_at    timestamptz,
    PRIMARY KEY (tournament_id, number)
);

CREATE TABLE byes (
    tournament_id uuid NOT NULL,
    round         integer NOT NULL,
    player_id     uuid NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (player_id, round),
    FOREIGN KEY (tournament_id, round) REFERENCES rounds ON DELETE CASCADE
);
CREATE INDEX byes_by_round ON byes (tournament_id, round);

-- A game's children, table and rules never change: a change voids it and makes
-- another. Void games outlive their round, since a tablet may have played one.
CREATE TABLE games (
    id            uuid PRIMARY KEY,
    tournament_id uuid REFERENCES tournaments ON DELETE CASCADE,
    owner_id      uuid REFERENCES accounts, -- of a practice game
    round         integer,
    table_number  integer,
    rules         jsonb NOT NULL,   -- the whole rule set, with its grid
    pinned        boolean NOT NULL, -- seated by hand, so reseating leaves it
    voided_at     timestamptz,
    created_at    timestamptz NOT NULL,

    tip           integer NOT NULL DEFAULT 0, -- the seq of the last entry that counts
    head          uuid NOT NULL,              -- what the next entry names as its "after"
    version       integer NOT NULL DEFAULT 0,

    -- What replaying the log gives, written with each entry.
    status        text NOT NULL DEFAULT 'ready' CHECK (status IN ('ready', 'playing', 'complete')),
    totals        integer[] NOT NULL,
    winners       integer[] NOT NULL DEFAULT '{}',
    zeros         integer[] NOT NULL,
    paper         boolean NOT NULL DEFAULT false,

    -- The number on its paper score sheet. A game that replaces it at the same
    -- table has another, so totals cannot be typed in for the wrong children.
    sheet         integer,
    UNIQUE (tournament_id, sheet),

    CHECK ((tournament_id IS NULL) <> (owner_id IS NULL)),
    CHECK ((tournament_id IS NULL) = (round IS NULL) AND (round IS NULL) = (table_number IS NULL))
) WITH (fillfactor = 70);
CREATE INDEX games_by_round ON games (tournament_id, round, table_number);
CREATE UNIQUE INDEX one_live_game_a_table ON games (tournament_id, round, table_number) WHERE voided_at IS NULL;

-- A sequence for each tournament, whose lock every writer of games holds. It
-- starts above 100 so that a sheet's number is not taken for a table's.
-- +goose StatementBegin
CREATE FUNCTION number_sheet() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.sheet := 1 + coalesce((SELECT sheet FROM games WHERE tournament_id = NEW.tournament_id ORDER BY sheet DESC LIMIT 1), 100);
    RETURN NEW;
END
$$;
-- +goose StatementEnd
CREATE TRIGGER number_sheet BEFORE INSERT ON games FOR EACH ROW
    WHEN (NEW.sheet IS NULL AND NEW.tournament_id IS NOT NULL) EXECUTE FUNCTION number_sheet();

CREATE TABLE seats (
    game_id   uuid NOT NULL REFERENCES games ON DELETE CASCADE,
    seat      integer NOT NULL CHECK (seat > 0),
    player_id uuid REFERENCES players DEFERRABLE INITIALLY DEFERRED, -- null for a stand-in
    round     integer,
    live      boolean NOT NULL, -- false once the game is void
    PRIMARY KEY (game_id, seat)
);
CREATE INDEX seats_by_player ON seats (player_id);
CREATE UNIQUE INDEX one_live_seat_a_round ON seats (player_id, round) WHERE live;

-- A game's log. Entries form a tree through parent, and the game is the line
-- from its tip to the root. Other branches are versions that lost a conflict.
CREATE TABLE entries (
    game_id     uuid NOT NULL REFERENCES games ON DELETE CASCADE,
    seq         integer NOT NULL CHECK (seq > 0),
    parent      integer NOT NULL CHECK (parent >= 0 AND parent < seq),
    id          uuid NOT NULL,
    head        uuid NOT NULL, -- the game's head once this entry was applied
    kind        text NOT NULL,
    turn_number integer NOT NULL, -- the turn that a correction names, else 0
    format      integer NOT NULL,
    raw         json NOT NULL, -- as sent; not jsonb, which refuses \u0000
    move        jsonb,         -- as parsed; null where the entry changes no play
    actor_role  text NOT NULL,
    actor_id    uuid,
    created_at  timestamptz NOT NULL,
    PRIMARY KEY (game_id, seq),
    UNIQUE (game_id, id)
);

CREATE TABLE conflicts (
    id            uuid PRIMARY KEY,
    game_id       uuid NOT NULL REFERENCES games ON DELETE CASCADE,
    tournament_id uuid REFERENCES tournaments ON DELETE CASCADE,
    reason        text NOT NULL,
    tip           uuid NOT NULL, -- the last of its held entries
    kept          text CHECK (kept IN ('recorded', 'held')),
    resolved_at   timestamptz,
    created_at    timestamptz NOT NULL,
    CHECK ((kept IS NULL) = (resolved_at IS NULL))
);
CREATE INDEX conflicts_by_game ON conflicts (game_id);
CREATE INDEX conflicts_by_tournament ON conflicts (tournament_id);

-- Entries that did not fit. They are parsed only against the version of the game that they belong to.
CREATE TABLE held_entries (
    game_id     uuid NOT NULL REFERENCES games ON DELETE CASCADE,
    seq         integer NOT NULL CHECK (seq > 0),
    id          uuid NOT NULL,
    conflict_id uuid NOT NULL REFERENCES conflicts ON DELETE CASCADE,
    after       uuid NOT NULL,
    reason      text NOT NULL,
    kind        text NOT NULL,
    turn_number integer NOT NULL,
    format      integer NOT NULL,
    raw         json NOT NULL,
    actor_role  text NOT NULL,
    actor_id    uuid,
    created_at  timestamptz NOT NULL,
    PRIMARY KEY (game_id, seq),
    UNIQUE (game_id, id)
);
CREATE INDEX held_entries_by_conflict ON held_entries (conflict_id);

CREATE TABLE playoffs (
    id            uuid PRIMARY KEY,
    tournament_id uuid NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    position      integer NOT NULL,
    player_ids    uuid[] NOT NULL, -- best first
    total         text NOT NULL,   -- the exact total that they were tied on
    created_at    timestamptz NOT NULL
);
CREATE INDEX playoffs_by_tournament ON playoffs (tournament_id);

-- Ids, numbers and fixed words only, so that erasing a child needs no change here.
CREATE TABLE audit (
    seq           bigint GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY,
    tournament_id uuid NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    action        text NOT NULL,
    player_ids    uuid[] NOT NULL,
    game_id       uuid,
    round         integer,
    changes       jsonb NOT NULL,
    actor_role    text NOT NULL,
    actor_id      uuid,
    created_at    timestamptz NOT NULL
);
CREATE INDEX audit_by_tournament ON audit (tournament_id, seq);

-- +goose StatementBegin
CREATE FUNCTION refuse_rewrite() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'rows of % are never rewritten', TG_TABLE_NAME;
END
$$;
-- +goose StatementEnd
CREATE TRIGGER append_only BEFORE UPDATE ON entries FOR EACH ROW EXECUTE FUNCTION refuse_rewrite();
CREATE TRIGGER append_only BEFORE UPDATE ON held_entries FOR EACH ROW EXECUTE FUNCTION refuse_rewrite();
CREATE TRIGGER append_only BEFORE UPDATE ON audit FOR EACH ROW EXECUTE FUNCTION refuse_rewrite();
