package postgres

import (
	"errors"
	"testing"
)

func TestASystemThatCannotRunPostgresGetsOneStep(t *testing.T) {
	failure := errors.New("postgres does not run")
	status := func(code uint32) int { return int(code) }
	for _, c := range []struct {
		system      system
		exit, major int
		want        []string
	}{
		{system{"windows", ""}, status(0xc0000135), 0, []string{"Visual C++", "vc_redist.x64.exe"}},
		{system{"windows", ""}, status(0xc0000139), 17, []string{"Visual C++"}},
		{system{"windows", ""}, 1, 0, nil},
		{system{"darwin", "14.6.1"}, -1, 0, []string{"has macOS 14.6.1", "macOS 15 or later", "Postgres.app with PostgreSQL 17"}},
		{system{"darwin", "12"}, -1, 16, []string{"PostgreSQL 16"}},
		{system{"darwin", "15.0"}, -1, 0, nil},
		{system{"darwin", "26.1"}, -1, 0, nil},
		{system{"darwin", ""}, -1, 0, nil},
		{system{"linux", ""}, 127, 0, nil},
	} {
		err := c.system.explain(failure, c.exit, c.major)
		if _, lack := errors.AsType[*systemLack](err); lack != (c.want != nil) || !errors.Is(err, failure) {
			t.Errorf("%v, exit %#x: got %v", c.system, c.exit, err)
		}
		wantError(t, err, c.want...)
	}
}
