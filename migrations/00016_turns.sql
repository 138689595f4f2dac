-- +goose Up
-- append_entry stores an entry that a server judged against the game in its memory,
-- if nothing that the judgment rests on has changed. It returns the new stamp (xmin)
-- of the game's row. Otherwise it stores nothing, and returns null.
--
-- It is a function because the tournament must be read after its lock is taken, and
-- one statement sees only what was committed before it began.
-- +goose StatementBegin
CREATE FUNCTION append_entry(
    -- What the server remembers. Turn_seat is the seat whose extra seconds the entry holds, or 0.
    the_game uuid, the_tournament uuid, the_table integer, the_session uuid, old_stamp xid, old_head uuid, turn_seat integer, turn_seconds integer,
    -- The entry.
    new_seq integer, new_parent integer, new_id uuid, new_kind text, new_format integer, new_raw json, new_move jsonb,
    by_role text, by_id uuid, by_tablet text, sent_at timestamptz, seen_before timestamptz,
    -- The game's row after it.
    new_version integer, new_status text, new_totals integer[], new_winners integer[], new_zeros integer[],
    new_did_not_play integer[], new_left_early integer[], new_live_score jsonb
) RETURNS xid LANGUAGE plpgsql AS $$
DECLARE
    new_stamp xid;
    unseen    boolean := false;
BEGIN
    IF by_role = 'scorekeeper' THEN
        SELECT p.last_seen_at IS NULL OR p.last_seen_at < seen_before INTO unseen
        FROM passes p
        WHERE p.id = by_id AND p.id = (SELECT s.pass_id FROM sessions s WHERE s.id = the_session) AND p.revoked_at IS NULL AND p.role = by_role
          AND p.tournament_id = the_tournament AND (cardinality(p.tables) = 0 OR the_table = ANY(p.tables));
    ELSIF by_role = 'practice' THEN
        PERFORM FROM sessions s JOIN practice_links l ON l.id = s.link_id JOIN games g ON g.link_id = l.id
        WHERE s.id = the_session AND l.id = by_id AND l.revoked_at IS NULL AND g.id = the_game;
    ELSE
        PERFORM FROM sessions s JOIN accounts a ON a.id = s.account_id
        WHERE s.id = the_session AND a.id = by_id AND a.role = by_role AND (a.role = 'admin'
            OR EXISTS (SELECT FROM tournaments t WHERE t.id = the_tournament AND t.owner_id = by_id)
            OR EXISTS (SELECT FROM shares h WHERE h.tournament_id = the_tournament AND h.account_id = by_id)
            OR EXISTS (SELECT FROM games g WHERE g.id = the_game AND g.owner_id = by_id));
    END IF;
    IF NOT FOUND OR current_setting('transaction_isolation') <> 'read committed' THEN
        RETURN NULL;
    END IF;
    -- A practice game has no tournament, and so no such lock.
    IF NOT coalesce(pg_try_advisory_xact_lock_shared(hashtextextended(the_tournament::text, 0)), true) THEN
        RETURN NULL;
    END IF;

    UPDATE games g SET tip = new_seq, head = new_id, version = new_version, status = new_status, totals = new_totals, winners = new_winners,
        zeros = new_zeros, did_not_play = new_did_not_play, left_early = new_left_early, live_score = new_live_score
    WHERE g.id = the_game AND g.xmin = old_stamp AND g.version = new_version - 1 AND g.head = old_head
      AND NOT EXISTS (SELECT FROM tournaments t WHERE t.id = the_tournament AND t.finished_at IS NOT NULL)
      AND NOT EXISTS (SELECT FROM conflicts c WHERE c.game_id = the_game)
      AND turn_seconds = coalesce((
          SELECT p.extra_seconds FROM players p WHERE p.id = (SELECT s.player_id FROM seats s WHERE s.game_id = the_game AND s.seat = turn_seat)), 0)
    RETURNING g.xmin INTO new_stamp;
    IF NOT FOUND THEN
        RETURN NULL;
    END IF;
    INSERT INTO entries (game_id, seq, parent, id, head, kind, turn_number, format, raw, move, actor_role, actor_id, created_at, tablet)
    VALUES (the_game, new_seq, new_parent, new_id, new_id, new_kind, 0, new_format, new_raw, new_move, by_role, by_id, sent_at, by_tablet);
    IF unseen THEN
        UPDATE passes SET last_seen_at = sent_at WHERE id = by_id;
    END IF;
    RETURN new_stamp;
END
$$;
-- +goose StatementEnd

-- These two tables let a check-in or a change of name do without the whole tournament. Each
-- command that loads it writes them afresh, so emptying both loses nothing.

-- A row says that the tournament's name_keys are current, and that reseating would move
-- nobody as long as the round needs_started, or a later one, has started. 0 needs none.
CREATE TABLE settled_tournaments (
    tournament_id uuid PRIMARY KEY REFERENCES tournaments ON DELETE CASCADE,
    needs_started integer NOT NULL
);

-- Hashes that are equal for children of one tournament whose names must be told apart. An erased child has no row.
CREATE TABLE name_keys (
    player_id uuid PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    whole     bigint NOT NULL,
    short     bigint NOT NULL, -- of the public name; 0 for a hidden child
    longer    bigint NOT NULL  -- of that name with one more letter
);
CREATE INDEX name_keys_by_whole ON name_keys (whole, player_id);
CREATE INDEX name_keys_by_short ON name_keys (short, longer, player_id);

-- A name may be changed from outside its tournament, as by its season. The keys are then no longer current.
-- +goose StatementBegin
CREATE FUNCTION unsettle() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM settled_tournaments WHERE tournament_id = NEW.tournament_id;
    RETURN NULL;
END
$$;
-- +goose StatementEnd
CREATE TRIGGER unsettle AFTER UPDATE ON players FOR EACH ROW
    WHEN (OLD.name <> NEW.name OR OLD.hidden <> NEW.hidden) EXECUTE FUNCTION unsettle();
