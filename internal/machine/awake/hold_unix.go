//go:build unix

package awake

import (
	"bytes"
	"context"
	"fmt"
	"os/exec"
	"runtime"
	"time"
)

// hold keeps the computer awake until ctx ends. Each system's program does so while the command that it is
// given runs. That command is cat, which ends when its input closes, as it also does when this process is killed.
func hold(ctx context.Context) error {
	args := []string{"systemd-inhibit", "--what=idle:sleep", "--who=Contig", "--why=A round is under way", "cat"}
	if runtime.GOOS == "darwin" {
		args = []string{"caffeinate", "-i", "cat"}
	}
	cmd := exec.CommandContext(ctx, args[0], args[1:]...)
	input, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	cmd.Cancel, cmd.WaitDelay = input.Close, time.Second
	if said, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w: %s", args[0], err, bytes.TrimSpace(said))
	}
	return nil
}
