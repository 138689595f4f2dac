package postgres

import "syscall"

// interruptAtOurDeath has the kernel ask Postgres for a clean shutdown if this
// process is killed.
func interruptAtOurDeath(attr *syscall.SysProcAttr) { attr.Pdeathsig = syscall.SIGINT }
