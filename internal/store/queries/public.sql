-- PublicStamps sums up the rows that a public link's replies are made from. A row's
-- xmin names the transaction that last wrote it, so a stamp differs after any insert,
-- update or delete, whoever made it, and writers do nothing to keep it so.
-- name: PublicStamps :one
SELECT t.id,
    (SELECT sum(hashtextextended(written, 0)) FROM (
        SELECT t.xmin::text AS written
        UNION ALL SELECT xmin::text FROM divisions WHERE tournament_id = t.id
        UNION ALL SELECT xmin::text FROM schools WHERE tournament_id = t.id
        UNION ALL SELECT xmin::text FROM players WHERE tournament_id = t.id
    ) r)::text AS roster,
    ((SELECT coalesce(sum(hashtextextended(written, 0)), 0) FROM (
        SELECT xmin::text AS written FROM rounds WHERE tournament_id = t.id
        UNION ALL SELECT xmin::text FROM byes WHERE tournament_id = t.id
        UNION ALL SELECT xmin::text FROM seats WHERE game_id = ANY(g.ids)
    ) s)::text || ' ' || g.places)::text AS seating,
    ((SELECT coalesce(sum(hashtextextended(written, 0)), 0) FROM (
        SELECT xmin::text AS written FROM playoffs WHERE tournament_id = t.id
        UNION ALL SELECT xmin::text FROM conflicts WHERE tournament_id = t.id
    ) p)::text || ' ' || g.written)::text AS scores
FROM tournaments t, LATERAL (
    SELECT array_agg(id) AS ids,
           coalesce(sum(uuid_hash_extended(id, round::bigint << 32 | table_number)), 0) AS places,
           coalesce(sum(hashtextextended(xmin::text, 0)), 0) AS written
    FROM games WHERE tournament_id = t.id AND voided_at IS NULL
) g
WHERE t.public_slug = @slug::text;
