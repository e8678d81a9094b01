package driver

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"sync"
	"syscall"
	"time"
)

const tick = 10 * time.Millisecond

var (
	stdin     *os.File
	readInput sync.Once
)

func note(fact string) {
	if facts, err := os.OpenFile("judge-facts", os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600); err == nil {
		fmt.Fprintln(facts, fact)
		facts.Close()
	}
}

// This runs before the user's globals are made. Nothing shows that an empty file was read, so
// standard input becomes one empty line, which a read moves past.
func init() {
	if os.Getenv("JUDGE_PROGRAM") != "" {
		return
	}
	check(os.WriteFile("judge-stdin", []byte("\n"), 0o600))
	file, err := os.Open("judge-stdin")
	check(err)
	stdin, os.Stdin = file, file
	go func() {
		for range time.Tick(tick) {
			noteReadInput()
		}
	}()
}

func noteReadInput() {
	if offset, _ := stdin.Seek(0, io.SeekCurrent); offset > 0 {
		readInput.Do(func() { note("read-input") })
	}
}

// reportPanic exits with 1, which leaves 2 to the runtime's own fatal errors.
func reportPanic() {
	cause := recover()
	if cause == nil {
		return
	}
	noteReadInput()
	noteFault(cause)
	var errno syscall.Errno
	if err, isError := cause.(error); isError && errors.As(err, &errno) && os.IsPermission(errno) {
		note("denied")
	}
	fmt.Fprintf(os.Stderr, "panic: %v\n\n%s", cause, debug.Stack())
	os.Exit(1)
}
