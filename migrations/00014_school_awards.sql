-- +goose Up

-- How schools are ranked for awards. Null, as in every earlier tournament, means that there are none.
ALTER TABLE tournaments ADD COLUMN school_awards jsonb;
