package main

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"contig/internal/access"
	"contig/internal/httpapi"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
)

// onTwoNetworks runs the test again as if on a laptop of its own, which has a cable, Wi-Fi and every port free.
// It reports true in that run, and false in this one, once that has passed.
func onTwoNetworks(t *testing.T) bool {
	t.Helper()
	const inside = "TEST_ON_TWO_NETWORKS"
	if os.Getenv(inside) != "" {
		return true
	}
	if testing.Short() {
		t.Skip("it runs the real program")
	}
	t.Parallel()
	const wire = `ip link add eth0 type veth peer name wlan0 && ip addr add 10.0.0.5/24 dev eth0 && ip addr add 192.168.1.20/24 dev wlan0 &&
		ip link set lo up && ip link set eth0 up && ip link set wlan0 up && exec "$@"`
	if said, err := exec.Command("unshare", "--net", "sh", "-c", wire, "sh", "true").CombinedOutput(); err != nil {
		t.Skipf("this needs the right to make a network namespace: %v: %s", err, said)
	}
	again := exec.Command("unshare", "--net", "sh", "-c", wire, "sh", os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$")
	again.Env = append(os.Environ(), inside+"=1")
	if said, err := again.CombinedOutput(); err != nil {
		t.Fatalf("%v:\n%s", err, said)
	} else if !strings.Contains(string(said), "--- PASS") {
		t.Skipf("%s", said)
	}
	return false
}

func TestALaptopKeepsItsPortAndNetworkAndSaysWhenItIsReady(t *testing.T) {
	if !onTwoNetworks(t) {
		return
	}
	settings, _ := privateData(t)
	settings = append(settings, "CONTIG_ADDR=")
	var server *running
	restart := func(wantTablets string) {
		t.Helper()
		server.signal(syscall.SIGTERM).expect(t, 0)
		if server = serve(t, settings); server.printed(`Tablets: +(\S+)/score`) != wantTablets {
			t.Fatalf("want the tablets at %s in:%s", wantTablets, server.banner)
		}
	}
	occupy := func(addr string) net.Listener {
		other, err := net.Listen("tcp", addr)
		must(t, err)
		t.Cleanup(func() { _ = other.Close() })
		return other
	}

	other := occupy("127.0.0.1:8080")
	run(t, settings, "", "serve", "--addr", ":8080").expect(t, exitFailed, "already in use")
	run(t, settings, "", "serve", "--public-url", "https://contig.example.org").expect(t, exitFailed, "already in use")
	server = serve(t, settings)
	server.printed(`(Another program has port 8080, so Contig took 8081)`)
	must(t, other.Close())

	const cable, wifi = "http://10.0.0.5:8081", "http://192.168.1.20:8081"
	desk := server.admin().Organize(nil, 4)
	desk.Put("/address", apitest.M{"url": "http://192.168.1.21:8081"}).Problem(http.StatusUnprocessableEntity, "invalid_input")
	desk.Put("/address", apitest.M{"url": cable}).Expect(http.StatusOK)
	page := browsertest.Start(t).Open(fmt.Sprintf("%s/desk#tournament=%s&page=ready&token=%s", server.url, desk.ID, desk.Token), browsertest.Laptop)
	page.WaitText("1 thing to do first", "Every table scores on paper", "GB is free", "A closed lid")
	page.Click("Back up now")
	page.WaitText("You are ready")

	desk.Seat(1)
	pass := apitest.As[access.Pass](desk.Post(desk.At("passes"), apitest.M{"tables": []int{1}}), http.StatusCreated)
	page.WaitText("2 things to do first", "open "+cable+"/score", "Print the table cards.")
	page.Check("not-ready")
	desk.Patch(desk.At("notes"), apitest.M{"printed_address": wifi}).Expect(http.StatusOK)
	page.WaitText("Choose " + wifi)
	page.Click("Tablets")
	page.WaitText("more than one network", cable+"/score")
	page.Run(`document.querySelector(".choices input:not(:checked)").click()`)
	page.WaitText(wifi + "/score")
	page.Check("two-networks")

	// A desk that is itself on the cable prints the chosen address too.
	onCable := &apitest.Client{T: t, URL: cable, Token: desk.Token}
	if got := apitest.Items[access.Pass](onCable.Get(desk.At("passes")))[0].URL; got != wifi+"/score#code="+pass.Code {
		t.Errorf("a card has %s", got)
	}
	tablet := &apitest.Client{T: t, URL: wifi}
	tablet.Token = apitest.As[access.Session](tablet.Post("/sessions", apitest.M{"code": pass.Code}), http.StatusCreated).Token
	tablet.Put("/sessions/current/table", apitest.M{"table": 1}).Expect(http.StatusOK)
	page.Click("Ready?")
	page.Reload()
	page.WaitText("You are ready", "They lead to "+wifi)
	page.Check("ready")

	restart(wifi) // although 8080 is free again
	server.signal(syscall.SIGTERM)
	page.WaitGone("You are ready")
	occupy(":8081")
	restart("http://192.168.1.20:8082")
	if got := apitest.As[httpapi.ServerStatus](server.admin().Get("/status"), http.StatusOK).Notices; len(got) != 1 || got[0].Code != "port_changed" {
		t.Errorf("the desk is told %+v", got)
	}
	page = browsertest.Start(t).Open(fmt.Sprintf("%s/desk#tournament=%s&page=ready&token=%s", server.url, desk.ID, desk.Token), browsertest.Laptop)
	page.WaitText("Print them again. They lead to " + wifi)
}

func TestAFailedStartStaysInItsWindowUntilEnter(t *testing.T) {
	t.Parallel()
	cmd := program(t, env{"CONTIG_LOG_LEVEL=loud"})
	keyboard, err := os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0)
	must(t, err)
	defer keyboard.Close()
	must(t, unix.IoctlSetPointerInt(int(keyboard.Fd()), unix.TIOCSPTLCK, 0))
	number, err := unix.IoctlGetInt(int(keyboard.Fd()), unix.TIOCGPTN)
	must(t, err)
	window, err := os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|unix.O_NOCTTY, 0)
	must(t, err)
	cmd.Stdin, cmd.Stderr = window, window
	must(t, cmd.Start())
	must(t, window.Close())

	shown, err := bufio.NewReader(keyboard).ReadString('.')
	if err != nil || !strings.Contains(shown, "--log-level must be") || !strings.HasSuffix(shown, "Press Enter to close.") {
		t.Fatalf("the window shows %q, %v", shown, err)
	}
	browsertest.Eventually(t, "it to wait for a key", func() bool {
		return waitsForInput(cmd.Process.Pid)
	})
	_, err = keyboard.WriteString("\n")
	must(t, err)
	if _ = cmd.Wait(); cmd.ProcessState.ExitCode() != exitFailed {
		t.Errorf("it ended with %v", cmd.ProcessState)
	}
}

// waitsForInput reports whether one of a process's threads is in a read of its standard input.
func waitsForInput(pid int) bool {
	threads, _ := os.ReadDir(fmt.Sprintf("/proc/%d/task", pid)) // none, once it has ended
	for _, thread := range threads {
		call, _ := os.ReadFile(fmt.Sprintf("/proc/%d/task/%s/syscall", pid, thread.Name()))
		if strings.HasPrefix(string(call), fmt.Sprint(unix.SYS_READ, " 0x0 ")) {
			return true
		}
	}
	return false
}
