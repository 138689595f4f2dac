//go:build unix && !linux

package postgres

import "syscall"

// stopWhenParentDies does nothing: only Linux offers it. Elsewhere an orphan
// runs on until the next start ends it.
func stopWhenParentDies(*syscall.SysProcAttr) {}
