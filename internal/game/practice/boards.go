package practice

import (
	"context"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/engine"
	"contig/internal/store"
	"contig/internal/tools/names"
	"contig/internal/tools/optional"
	"contig/internal/tools/problem"
)

// An account and each of its links are counted apart, so that children cannot use up their coach's room.
const (
	maxAccountBoards = 100
	maxLinkBoards    = 30
)

// BoardBody is a board as it is sent to be saved.
type BoardBody struct {
	Name       string      `json:"name" example:"Evens"`
	Grid       engine.Grid `json:"grid" doc:"Rows of numbers, up to 32 by 32, with null for a hole."`
	Dice       []int       `json:"dice,omitzero" example:"[6,6,6]" doc:"The number of faces on each of the three dice. By default, six."`
	Operations []string    `json:"operations,omitzero" doc:"The operations allowed: + - * and /, or their names. By default, all four."`
}

// NewBoard asks for a board to be saved.
type NewBoard struct {
	ID *uuid.UUID `json:"id,omitempty" doc:"Makes a retry safe."`
	BoardBody
}

// BoardLayout is a board with the dice and operations that it was made for. Its fields can be sent as rules.
type BoardLayout struct {
	Grid       engine.Grid        `json:"grid" doc:"The board's numbers, row by row. A null is a hole."`
	Dice       []int              `json:"dice" example:"[6,6,6]"`
	Operations []engine.Operation `json:"operations" enum:"+,-,*,/"`
}

// SavedBoard is a board of a user's own, kept under a name. It belongs to an
// account, even when a child saved it through a practice link. Games and
// tournaments take a copy, so changing or deleting it changes none of them.
type SavedBoard struct {
	ID   uuid.UUID `json:"id"`
	Name string    `json:"name" example:"Evens"`
	BoardLayout
	LinkName string `json:"link_name,omitempty" example:"Tuesday club" doc:"In a list, the practice link that it was saved through."`
}

// checked returns the board as it is stored, or why it could not be played on.
func (b BoardBody) checked() (board SavedBoard, layout []byte, err error) {
	if board.Name, err = names.Required("board's name", b.Name); err != nil {
		return board, nil, err
	}
	rules, err := engine.Resolve(engine.Overrides{
		Preset: "classic", Board: &engine.BoardChoice{Name: engine.CustomBoard}, Grid: b.Grid, Dice: b.Dice, Operations: b.Operations,
	})
	if err != nil {
		return board, nil, err
	}
	board.BoardLayout = BoardLayout{Grid: rules.Grid, Dice: rules.Dice, Operations: rules.Operations}
	layout, err = json.Marshal(board.BoardLayout)
	return board, layout, err
}

func boardOf(row store.SavedBoard) (SavedBoard, error) {
	board := SavedBoard{ID: row.ID, Name: row.Name}
	if err := json.Unmarshal(row.Layout, &board.BoardLayout); err != nil {
		return board, fmt.Errorf("reading board %s: %w", row.ID, err)
	}
	return board, nil
}

// Boards lists by name the boards that the caller can choose. A link does not
// get those of other links, since children may name a board after themselves.
func (s *Service) Boards(ctx context.Context, caller access.Caller) ([]SavedBoard, error) {
	owner, link, err := caller.Practises()
	if err != nil {
		return nil, err
	}
	rows, err := s.db.Queries().SavedBoards(ctx, owner, link)
	if err != nil {
		return nil, fmt.Errorf("listing boards: %w", err)
	}
	boards := make([]SavedBoard, len(rows))
	for i, row := range rows {
		if boards[i], err = boardOf(row.SavedBoard); err != nil {
			return nil, err
		}
		boards[i].LinkName = row.LinkName
	}
	return boards, nil
}

// SaveBoard keeps a new board, and never overwrites one. Created is false for a retry.
func (s *Service) SaveBoard(ctx context.Context, caller access.Caller, in NewBoard) (board SavedBoard, created bool, err error) {
	owner, link, err := caller.Practises()
	if err != nil {
		return board, false, err
	}
	board, layout, err := in.checked()
	if err != nil {
		return board, false, err
	}
	err = s.db.Write(ctx, func(q *store.Queries) error {
		others, err := lockBoards(ctx, q, owner, link)
		if err != nil {
			return err
		}
		if board.ID, err = access.ClaimID(ctx, q, in.ID); err != nil {
			return err
		}
		row, err := q.SavedBoard(ctx, board.ID)
		if created = store.IsMissing(err); !created {
			if err != nil {
				return fmt.Errorf("looking for the board: %w", err)
			}
			earlier, err := boardOf(row)
			if err == nil && (row.OwnerID != owner || !optional.Same(row.LinkID, link) || !reflect.DeepEqual(earlier, board)) {
				return access.IDReused("board")
			}
			return err
		}
		if err := needFreeName(others, board); err != nil {
			return err
		}
		if err := needRoom(others, link); err != nil {
			return err
		}
		return q.CreateSavedBoard(ctx, store.CreateSavedBoardParams{
			ID: board.ID, OwnerID: owner, LinkID: link, Name: board.Name, Layout: layout, CreatedAt: s.now(),
		})
	})
	return board, created, err
}

// ReplaceBoard changes a board's name or numbers.
func (s *Service) ReplaceBoard(ctx context.Context, caller access.Caller, id uuid.UUID, in BoardBody) (board SavedBoard, err error) {
	err = s.changeBoard(ctx, caller, id, func(q *store.Queries, row store.SavedBoard) error {
		var layout []byte
		if board, layout, err = in.checked(); err != nil {
			return err
		}
		board.ID = id
		others, err := lockBoards(ctx, q, row.OwnerID, nil)
		if err != nil {
			return err
		}
		// Two links may each have a board of one name, and either can keep it.
		if names.Key(board.Name) != names.Key(row.Name) {
			if err := needFreeName(others, board); err != nil {
				return err
			}
		}
		return q.UpdateSavedBoard(ctx, id, board.Name, layout)
	})
	return board, err
}

// DeleteBoard forgets a board.
func (s *Service) DeleteBoard(ctx context.Context, caller access.Caller, id uuid.UUID) error {
	return s.changeBoard(ctx, caller, id, func(q *store.Queries, _ store.SavedBoard) error { return q.DeleteSavedBoard(ctx, id) })
}

// changeBoard is for the account alone: a link is shared, and one child could lose another's board.
func (s *Service) changeBoard(ctx context.Context, caller access.Caller, id uuid.UUID, change func(*store.Queries, store.SavedBoard) error) error {
	return s.db.Write(ctx, func(q *store.Queries) error {
		row, err := q.SavedBoard(ctx, id)
		if err != nil {
			return access.Found("board", err)
		}
		if !caller.Owns(row.OwnerID, nil) {
			return access.NotFound("board")
		}
		return change(q, row)
	})
}

// lockBoards lists boards under the account's lock, so that two saves cannot both take a name or the last place.
func lockBoards(ctx context.Context, q *store.Queries, owner uuid.UUID, link *uuid.UUID) ([]store.SavedBoardsRow, error) {
	if err := q.LockAlone(ctx, owner); err != nil {
		return nil, fmt.Errorf("locking the account: %w", err)
	}
	rows, err := q.SavedBoards(ctx, owner, link)
	if err != nil {
		return nil, fmt.Errorf("listing boards: %w", err)
	}
	return rows, nil
}

func needFreeName(others []store.SavedBoardsRow, board SavedBoard) error {
	key := names.Key(board.Name)
	if slices.ContainsFunc(others, func(other store.SavedBoardsRow) bool { return names.Key(other.SavedBoard.Name) == key }) {
		return problem.BoardExists.Errorf("There is already a board called “%s”. Choose another name.", board.Name)
	}
	return nil
}

func needRoom(others []store.SavedBoardsRow, link *uuid.UUID) error {
	saved := 0
	for _, other := range others {
		if optional.Same(other.SavedBoard.LinkID, link) {
			saved++
		}
	}
	switch {
	case link != nil && saved >= maxLinkBoards:
		return problem.LimitReached.Errorf("A practice link can save at most %d boards. Ask your coach to delete one.", maxLinkBoards)
	case saved >= maxAccountBoards:
		return problem.LimitReached.Errorf("You can save at most %d boards. Delete one under Practice first.", maxAccountBoards)
	}
	return nil
}
