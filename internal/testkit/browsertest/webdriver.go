package browsertest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"testing/fstest"
)

// Need finds a program on PATH, without which the test is skipped, or fails where browsers are required.
func Need(t testing.TB, program, from string) string {
	t.Helper()
	path, err := exec.LookPath(program)
	if err != nil {
		missing(t, fmt.Sprintf("this test needs %s on PATH, from %s", program, from))
	}
	return path
}

// launch runs a program until the test ends, with a home folder of its own. A failed test shows what it said.
func launch(t testing.TB, program *exec.Cmd) {
	t.Helper()
	home := t.TempDir()
	said, err := os.Create(filepath.Join(home, "log"))
	if err != nil {
		t.Fatal(err)
	}
	// This is how WebKitGTK is told to prefer reduced motion.
	if err := os.CopyFS(home, fstest.MapFS{".config/gtk-3.0/settings.ini": {Data: []byte("[Settings]\ngtk-enable-animations=false\n")}}); err != nil {
		t.Fatal(err)
	}
	program.Env = append(program.Env, "HOME="+home, "XDG_RUNTIME_DIR="+home, "PATH="+os.Getenv("PATH"), "LANG=C.UTF-8",
		// The toolkit would otherwise look for a desktop's services, and for printers on the network.
		"NO_AT_BRIDGE=1", "GSETTINGS_BACKEND=memory", "GIO_USE_VFS=local", "GTK_PRINT_BACKENDS=file", "DBUS_SESSION_BUS_ADDRESS=disabled:")
	program.Stderr = said
	stop := inOwnGroup(program)
	if err := program.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		stop()
		_ = program.Wait() // it was killed
		_ = said.Close()
		if text, _ := os.ReadFile(said.Name()); t.Failed() && len(text) > 0 {
			t.Logf("%s said: %s", program.Path, text[max(0, len(text)-1500):])
		}
	})
}

func freePort(t testing.TB) string {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}

// drive launches a WebDriver server, and has it start the tab's browser.
func (p *Tab) drive(driver *exec.Cmd, capabilities object) {
	p.t.Helper()
	port := freePort(p.t)
	driver.Args = append(driver.Args, "--host=127.0.0.1", "--port="+port)
	launch(p.t, driver)
	root := "http://127.0.0.1:" + port
	Eventually(p.t, driver.Path+" to start", func() bool {
		_, err := askDriver("GET", root+"/status", nil)
		return err == nil
	})
	capabilities["proxy"] = p.gateway.capability()
	reply, err := askDriver("POST", root+"/session", object{"capabilities": object{"alwaysMatch": capabilities}})
	p.must(err)
	var session struct{ SessionID string }
	p.must(json.Unmarshal(reply, &session))
	root += "/session/" + session.SessionID
	p.send = func(method, command string, body any) (json.RawMessage, error) {
		return askDriver(method, root+"/"+command, body)
	}
	p.t.Cleanup(func() {
		if p.t.Failed() {
			p.Screenshot("failed-" + filepath.Dir(p.t.Name()))
		}
	})
}

var driverClient = http.Client{Timeout: 2 * patience, Transport: &http.Transport{}}

func askDriver(method, address string, body any) (json.RawMessage, error) {
	var text []byte
	if body != nil {
		text = []byte(JS(body))
	}
	request, err := http.NewRequest(method, address, bytes.NewReader(text)) //nolint:noctx // the client has a timeout
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	reply, err := driverClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer reply.Body.Close()
	var answer struct{ Value json.RawMessage }
	if err := json.NewDecoder(reply.Body).Decode(&answer); err != nil {
		return nil, err
	}
	if reply.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s: %.500s", address, answer.Value)
	}
	return answer.Value, nil
}
