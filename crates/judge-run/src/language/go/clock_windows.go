package driver

import "time"

// startClock gives a function that tells the time since. Processor time moves in steps of 16 ms here.
func startClock() func() time.Duration {
	started := time.Now()
	return func() time.Duration { return time.Since(started) }
}
