package postgres

import (
	"errors"
	"os"
)

// CreateBeside opens a private file in the data folder, beside Postgres's own, and makes both if need be.
// As with those, a link may not lead out of the folder, and root gives the file to the folder's owner.
func CreateBeside(dir, name string, flag int) (*os.File, error) {
	if err := makeFolders(dir); err != nil {
		return nil, err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	file, err := root.OpenFile(name, flag|os.O_CREATE, 0o600)
	if err != nil {
		return nil, err
	}
	if err := matchOwner(file, dir); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}
