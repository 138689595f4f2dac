package awake

import (
	"context"
	"errors"
	"runtime"

	"golang.org/x/sys/windows"
)

const (
	esSystemRequired  = 0x00000001
	esDisplayRequired = 0x00000002
	esContinuous      = 0x80000000
)

var setThreadExecutionState = windows.NewLazySystemDLL("kernel32.dll").NewProc("SetThreadExecutionState")

// hold keeps the computer awake until ctx ends. The state belongs to a thread, and so ends with the process.
// The screen stays on too, because a laptop with Modern Standby goes to sleep when its screen goes off.
func hold(ctx context.Context) error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if earlier, _, _ := setThreadExecutionState.Call(esContinuous | esSystemRequired | esDisplayRequired); earlier == 0 {
		return errors.New("SetThreadExecutionState failed")
	}
	<-ctx.Done()
	_, _, _ = setThreadExecutionState.Call(esContinuous)
	return nil
}
