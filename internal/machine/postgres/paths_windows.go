package postgres

import "golang.org/x/sys/windows"

// On Windows, Postgres holds paths in the ANSI code page, where Go holds them in UTF-8.

// pathForPostgres gives a folder beyond ASCII by its short name, such as C:\Users\UKASZ~1, since the
// code page may lack its letters. On a disk that keeps no short names, the path stays as it is.
func pathForPostgres(path string) string {
	long, err := windows.UTF16PtrFromString(path)
	if err != nil || isASCII(path) {
		return path
	}
	short := make([]uint16, windows.MAX_LONG_PATH)
	if _, err := windows.GetShortPathName(long, &short[0], uint32(len(short))); err != nil {
		return path
	}
	return windows.UTF16ToString(short)
}

// pathFromPostgres reads a path that Postgres wrote in a file.
func pathFromPostgres(raw string) string {
	const ansiCodePage = 0
	text := append([]byte(raw), 0)
	wide := make([]uint16, len(text))
	if _, err := windows.MultiByteToWideChar(ansiCodePage, 0, &text[0], int32(len(text)), &wide[0], int32(len(wide))); err != nil {
		return raw
	}
	return windows.UTF16ToString(wide)
}
