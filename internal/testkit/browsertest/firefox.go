package browsertest

import (
	"context"
	"maps"
	"os/exec"
	"path/filepath"
	"testing"
)

// quietFirefox turns off what Firefox would fetch for itself, beyond what geckodriver does.
var quietFirefox = object{
	"network.proxy.failover_direct": false, "network.proxy.allow_bypass": false,
	"network.trr.mode": 5, "network.dns.disablePrefetch": true,
	"network.captive-portal-service.enabled": false, "network.connectivity-service.enabled": false,
	"services.settings.server":        "data:,#remote-settings-dummy/v1",
	"media.gmp-manager.updateEnabled": false, "extensions.systemAddon.update.enabled": false,
	"browser.region.network.url": "", "dom.push.connection.enabled": false, "app.normandy.enabled": false,
	"browser.newtabpage.enabled": false, "browser.newtab.preload": false,
	// One process for pages is cheaper to start.
	"fission.autostart": false, "dom.ipc.processCount": 1, "dom.ipc.processPrelaunch.enabled": false,
}

// Firefox starts a headless Firefox, which can also print.
func Firefox(t testing.TB) *Tab {
	t.Helper()
	program := Need(t, "firefox-esr", "Debian's firefox-esr")
	driver := exec.CommandContext(context.Background(), Need(t, "geckodriver", "conda-forge or Mozilla"), "--profile-root", t.TempDir(), "--websocket-port=0")
	// A release ignores services.settings.server without this.
	driver.Env = []string{"MOZ_REMOTE_SETTINGS_DEVTOOLS=1"}
	tab := newTab(t, "firefox")
	tab.spool = filepath.Join(t.TempDir(), "printed.pdf")
	const printer = "print.printer_Mozilla_Save_to_PDF."
	prefs := object{
		"ui.prefersReducedMotion":   1,
		"print.always_print_silent": true, "print_printer": "Mozilla Save to PDF",
		printer + "print_to_file": true, printer + "print_to_filename": tab.spool,
		printer + "print_paper_id": "na_letter", printer + "print_paper_size_unit": 0,
		printer + "print_paper_width": "8.5", printer + "print_paper_height": "11",
	}
	maps.Copy(prefs, quietFirefox)
	tab.drive(driver, object{"moz:firefoxOptions": object{"binary": program, "args": []string{"-headless"}, "prefs": prefs}})
	return tab
}
