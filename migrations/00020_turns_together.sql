-- +goose Up
-- The number of the turn to be played, while a game is in play. One that is older than this column gets it with its next entry.
ALTER TABLE games ADD COLUMN next_turn integer;

DROP FUNCTION append_entry;

-- append_entries stores entries that a server judged against the games in its memory, each only if
-- nothing that its judgment rests on has changed. For those, it returns the new stamp (xmin) of the
-- game's row. It passes over whatever is locked, since one table must not hold up the others.
--
-- It is a function because a tournament must be read after its lock is taken, and one statement
-- sees only what was committed before it began. The settings keep every plan on the indexes.
-- +goose StatementBegin
CREATE FUNCTION append_entries(callers json, sent json, seen_now timestamptz, seen_before timestamptz)
RETURNS TABLE (stored_place integer, new_stamp xid) LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_hashjoin = off SET enable_mergejoin = off SET jit = off AS $$
DECLARE
    allowed integer[];
    unseen  uuid[];
    others  boolean;
BEGIN
    IF current_setting('transaction_isolation') <> 'read committed' THEN
        RETURN;
    END IF;

    -- CASE fixes the order, so that only a caller who may score takes a lock.
    SELECT array_agg(c.place) FILTER (WHERE CASE WHEN p.fits THEN pg_try_advisory_xact_lock_shared(hashtextextended(c.tournament::text, 0)) END),
           array_agg(c.id) FILTER (WHERE p.fits AND (p.last_seen_at IS NULL OR p.last_seen_at < seen_before)),
           bool_or(c.role <> 'scorekeeper')
    INTO allowed, unseen, others
    FROM json_to_recordset(callers) AS c (place integer, session uuid, role text, id uuid, tournament uuid, table_number integer)
    LEFT JOIN LATERAL (
        SELECT last_seen_at, id = c.id AND role = c.role AND role = 'scorekeeper' AND revoked_at IS NULL AND tournament_id = c.tournament
                             AND (cardinality(tables) = 0 OR c.table_number = ANY(tables)) AS fits
        FROM passes WHERE id = (SELECT s.pass_id FROM sessions s WHERE s.id = c.session) LIMIT 1
    ) p ON true;
    IF others THEN
        allowed := allowed || ARRAY(
            SELECT c.place FROM json_to_recordset(callers) AS c (place integer, session uuid, role text, id uuid, tournament uuid, game uuid)
            WHERE CASE WHEN CASE c.role
                WHEN 'scorekeeper' THEN false
                WHEN 'practice' THEN EXISTS (
                    SELECT FROM sessions s JOIN practice_links l ON l.id = s.link_id JOIN games g ON g.link_id = l.id
                    WHERE s.id = c.session AND l.id = c.id AND l.revoked_at IS NULL AND g.id = c.game OFFSET 0)
                ELSE EXISTS (
                    SELECT FROM sessions s JOIN accounts a ON a.id = s.account_id
                    WHERE s.id = c.session AND a.id = c.id AND a.role = c.role AND (a.role = 'admin'
                        OR (SELECT t.owner_id FROM tournaments t WHERE t.id = c.tournament) = c.id
                        OR (SELECT true FROM shares h WHERE h.tournament_id = c.tournament AND h.account_id = c.id)
                        OR (SELECT g.owner_id FROM games g WHERE g.id = c.game) = c.id) OFFSET 0)
            -- A practice game has no tournament, and so no such lock.
            END THEN coalesce(pg_try_advisory_xact_lock_shared(hashtextextended(c.tournament::text, 0)), true) END);
    END IF;
    IF unseen IS NOT NULL THEN
        UPDATE passes SET last_seen_at = seen_now
        WHERE id = ANY(ARRAY(SELECT p.id FROM passes p WHERE p.id = ANY(unseen) FOR NO KEY UPDATE SKIP LOCKED));
    END IF;

    -- Of two entries for one game, UPDATE takes one, and only that is returned.
    RETURN QUERY WITH updated AS (
        UPDATE games g SET tip = e.seq, head = e.id, version = e.version, status = e.status, totals = e.totals, winners = e.winners,
            zeros = e.zeros, did_not_play = e.did_not_play, left_early = e.left_early, live_score = e.live_score::jsonb, next_turn = e.next_turn
        FROM json_to_recordset(sent) AS e (
            -- What the server remembers. Turn_seat is the seat whose extra seconds the entry holds, or 0.
            place integer, game uuid, old_stamp xid, old_head uuid, turn_seat integer, turn_seconds integer,
            -- The entry. Its JSON comes as text, which keeps it as it is.
            seq integer, parent integer, id uuid, kind text, format integer, raw text, move text,
            actor_role text, actor_id uuid, tablet text, created_at timestamptz,
            -- The game's row after it.
            version integer, status text, totals integer[], winners integer[], zeros integer[],
            did_not_play integer[], left_early integer[], live_score text, next_turn integer)
        WHERE e.place = ANY(allowed) AND g.xmin = e.old_stamp AND g.id = (
            SELECT l.id FROM games l
            WHERE l.id = e.game AND l.xmin = e.old_stamp AND l.version = e.version - 1 AND l.head = e.old_head
              AND (SELECT t.finished_at FROM tournaments t WHERE t.id = l.tournament_id) IS NULL
              AND (SELECT c.id FROM conflicts c WHERE c.game_id = e.game LIMIT 1) IS NULL
              AND e.turn_seconds = coalesce((
                  SELECT p.extra_seconds FROM players p WHERE p.id = (SELECT s.player_id FROM seats s WHERE s.game_id = e.game AND s.seat = e.turn_seat)), 0)
            FOR NO KEY UPDATE SKIP LOCKED)
        RETURNING e.place, e.game, e.seq, e.parent, e.id, e.kind, e.format, e.raw, e.move, e.actor_role, e.actor_id, e.tablet, e.created_at, g.xmin AS stamp
    ), added AS (
        INSERT INTO entries (game_id, seq, parent, id, head, kind, turn_number, format, raw, move, actor_role, actor_id, created_at, tablet)
        SELECT game, seq, parent, id, id, kind, 0, format, raw::json, move::jsonb, actor_role, actor_id, created_at, tablet FROM updated
    )
    SELECT place, stamp FROM updated;
END
$$;
-- +goose StatementEnd
