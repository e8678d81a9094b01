package driver

import (
	"fmt"
	"runtime"
	"strings"
)

// The words of the runtime's panics, and their causes.
var causes = [][2]string{
	{"out of range [", "out-of-bounds"},
	{"nil pointer", "null-value"},
	{"nil map", "null-value"},
	{"divide by zero", "division-by-zero"},
	{"makeslice: ", "negative-size"},
	{"interface conversion", "wrong-type"},
}

// noteFault must run while the panic's frames are still on the stack.
func noteFault(panicked interface{}) {
	message := strings.SplitN(fmt.Sprint(panicked), "\n", 2)[0]
	cause := "other"
	if _, isRuntimes := panicked.(runtime.Error); isRuntimes {
		for _, known := range causes {
			if strings.Contains(message, known[0]) {
				cause = known[1]
			}
		}
	}
	note(fmt.Sprint("fault ", cause, " ", usersLine(), " ", message))
}

func usersLine() int {
	var callers [128]uintptr
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers[:])])
	for {
		frame, more := frames.Next()
		if strings.HasSuffix(frame.File, "judge_submission.go") {
			return frame.Line
		}
		if !more {
			return 0
		}
	}
}
