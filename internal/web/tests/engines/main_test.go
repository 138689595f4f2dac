// This package takes the main paths through WebKit and Firefox. The other packages test each screen in depth, in Chromium.
package engines_test

import (
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"

	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
)

func TestMain(m *testing.M) { os.Exit(browsertest.Main(m)) }

type M = apitest.M

// inBoth runs a test in a WebKit and a Firefox at once, each with a server of its own.
func inBoth(t *testing.T, webKit func(testing.TB) *browsertest.Tab, test func(*testing.T, *apitest.Server, *browsertest.Tab)) {
	if runtime.GOOS != "linux" {
		t.Skip("these browsers are driven only on Linux")
	}
	for name, start := range map[string]func(testing.TB) *browsertest.Tab{"webkit": webKit, "firefox": browsertest.Firefox} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server := apitest.Start(t)
			test(t, server, start(t))
		})
	}
}

// link opens a screen on a tournament, signed in.
func link(desk apitest.Desk, screen, more string) string {
	return fmt.Sprintf("%s%s#tournament=%s&token=%s&%s", desk.URL, screen, desk.ID, desk.Token, more)
}

var names = []string{"Ada Lindqvist", "Ben Okafor", "Nguyễn Thị Ánh", "李明"}

// roster is the names, all in one grade.
func roster() string { return "Name,Grade\n" + strings.Join(names, ",4\n") + ",4\n" }
