package postgres

import "syscall"

// stopWhenParentDies has the kernel ask Postgres for a clean shutdown if this
// process is killed.
func stopWhenParentDies(attr *syscall.SysProcAttr) { attr.Pdeathsig = syscall.SIGINT }
