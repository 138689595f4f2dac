//go:build unix

package backup

import (
	"log/slog"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

func TestACopyThatHangsStallsNothingAndIsReported(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	second, err := NewSecond(data, t.TempDir())
	// Opening a pipe waits for its other end, as a failing stick waits for nothing.
	pipe := filepath.Join(data, "pipe")
	if err != nil || syscall.Mkfifo(pipe, 0o600) != nil {
		t.Fatal("setting up:", err)
	}
	second.offer(original{name: Name(time.Now()), path: pipe})
	second.start(slog.New(slog.DiscardHandler))
	for hanging := false; !hanging; time.Sleep(time.Millisecond) {
		second.mu.Lock()
		if hanging = !second.busySince.IsZero(); hanging {
			second.busySince = second.busySince.Add(-stuckAfter)
		}
		second.mu.Unlock()
	}
	second.offer(original{})
	if state := second.State(); state.Err == nil {
		t.Errorf("the state is %+v", state)
	}
	second.stop()

	if end, err := os.OpenFile(pipe, os.O_WRONLY, 0); err != nil || end.Close() != nil {
		t.Fatal("ending the hang:", err)
	}
	<-second.done
}
