-- +goose Up

-- More of what replaying a game's log gives. Older logs give none of it.
ALTER TABLE games
    ADD COLUMN did_not_play integer[], -- the seats that stayed empty
    ADD COLUMN left_early   integer[], -- the seats whose players left before the end
    ADD COLUMN live_score   jsonb;     -- what the room is shown while a mistake can still be challenged
