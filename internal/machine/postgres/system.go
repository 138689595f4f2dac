package postgres

import (
	"cmp"
	"fmt"
	"runtime"
	"strconv"
	"strings"
)

const (
	// Windows ends a program with these when a library is missing, or is too old to have a function.
	statusDLLNotFound        = 0xc0000135
	statusEntryPointNotFound = 0xc0000139
	visualCRuntime           = "https://aka.ms/vc14/vc_redist.x64.exe"

	// oldestMacOS is what the Postgres that is downloaded, or comes in the archive, was built for.
	oldestMacOS = 15
	postgresApp = "https://postgresapp.com/downloads.html"
)

// system is the operating system, as far as it decides whether Postgres can run.
type system struct {
	name string
	// version is known only for macOS, such as "14.6.1".
	version string
}

func thisSystem() system { return system{runtime.GOOS, macOSVersion()} }

// systemLack says that no Postgres of Contig's will run until something is installed. Its advice
// is one step that needs no terminal.
type systemLack struct {
	advice string
	cause  error
}

func (l *systemLack) Error() string { return fmt.Sprintf("%s\n\nThe cause: %v", l.advice, l.cause) }
func (l *systemLack) Unwrap() error { return l.cause }

// explain adds advice to the failure of a postgres that did not even tell its version, if the system
// is to blame. major is the version that the data needs, or 0.
func (s system) explain(failure error, exitCode, major int) error {
	first, _, _ := strings.Cut(s.version, ".")
	version, err := strconv.Atoi(first)
	switch status := uint32(exitCode); {
	case s.name == "windows" && (status == statusDLLNotFound || status == statusEntryPointNotFound):
		return &systemLack{"this computer lacks Microsoft's Visual C++ runtime, which Contig's database needs.\n" +
			"Install it from " + visualCRuntime + " and then start Contig again.", failure}
	case s.name == "darwin" && err == nil && version < oldestMacOS:
		return &systemLack{fmt.Sprintf("this Mac has macOS %s, and the database that comes with Contig needs macOS %d or later.\n"+
			"Put Postgres.app with PostgreSQL %d in Applications, from %s and then start Contig again.",
			s.version, oldestMacOS, cmp.Or(major, downloadMajor), postgresApp), failure}
	}
	return failure
}
