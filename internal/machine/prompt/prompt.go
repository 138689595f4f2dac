// Package prompt reads a new password from a terminal or a pipe. It knows
// nothing of accounts, or of what makes a password acceptable.
package prompt

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
)

// maxLine is far past any password, and keeps a file piped in by mistake out of memory.
const maxLine = 16 << 10

// NewPassword asks twice, without echo, if in is a terminal, and otherwise
// takes in's first line. It returns "" when none is given.
func NewPassword(ctx context.Context, in *os.File, questions io.Writer) (string, error) {
	fd := int(in.Fd())
	if !term.IsTerminal(fd) {
		return interruptibly(ctx, func() (string, error) { return firstLine(in) })
	}
	state, err := term.GetState(fd)
	if err != nil {
		return "", fmt.Errorf("preparing the terminal: %w", err)
	}
	// An interrupted read would leave the echo off.
	defer func() { _ = term.Restore(fd, state) }()
	return askTwice(func(question string) (string, error) {
		fmt.Fprint(questions, question)
		defer fmt.Fprintln(questions)
		return interruptibly(ctx, func() (string, error) {
			typed, err := term.ReadPassword(fd)
			return string(typed), err
		})
	})
}

func askTwice(ask func(question string) (string, error)) (string, error) {
	password, err := ask("New password (or just Enter, to have one made): ")
	if err != nil || password == "" {
		return "", err
	}
	again, err := ask("The same again: ")
	if err != nil {
		return "", err
	}
	if again != password {
		return "", errors.New("the two passwords differ, so nothing was changed")
	}
	return password, nil
}

func firstLine(in io.Reader) (string, error) {
	line, err := bufio.NewReader(io.LimitReader(in, maxLine)).ReadString('\n')
	if err != nil && !errors.Is(err, io.EOF) {
		return "", fmt.Errorf("reading the password: %w", err)
	}
	return strings.TrimRight(line, "\r\n"), nil
}

// interruptibly leaves the read behind when ctx ends, since a read of standard input cannot be cancelled.
func interruptibly(ctx context.Context, read func() (string, error)) (string, error) {
	type result struct {
		text string
		err  error
	}
	done := make(chan result, 1)
	go func() {
		text, err := read()
		done <- result{text, err}
	}()
	select {
	case r := <-done:
		return r.text, r.err
	case <-ctx.Done():
		return "", context.Cause(ctx)
	}
}
