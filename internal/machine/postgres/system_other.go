//go:build !darwin

package postgres

func macOSVersion() string { return "" }

func approveBundled(string) {}
