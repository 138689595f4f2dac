-- +goose Up

-- A game that a tablet played, and that the server lost in a restore, is made void and
-- with no sheet number. The numbers on the paper in the room then stay free for the games
-- that are seated again. It gets its own if it comes to count.
-- +goose StatementBegin
CREATE OR REPLACE FUNCTION number_sheet() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.sheet := 1 + coalesce((SELECT sheet FROM games WHERE tournament_id = NEW.tournament_id AND sheet IS NOT NULL ORDER BY sheet DESC LIMIT 1), 100);
    RETURN NEW;
END
$$;
-- +goose StatementEnd

DROP TRIGGER number_sheet ON games;
CREATE TRIGGER number_sheet BEFORE INSERT OR UPDATE OF voided_at ON games FOR EACH ROW
    WHEN (NEW.sheet IS NULL AND NEW.tournament_id IS NOT NULL AND NEW.voided_at IS NULL) EXECUTE FUNCTION number_sheet();
