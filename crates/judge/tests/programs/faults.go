import (
	"fmt"
	"os"
	"strings"
	"time"
)

var kept []string

func depth(n int) int {
	if n == 0 {
		return 0
	}
	return depth(n-1) + 2
}

func solution(n int) int {
	switch n {
	case 1:
		for {
		}
	case 2:
		time.Sleep(time.Hour)
	case 3:
		for {
			kept = append(kept, strings.Repeat("x", 1<<20))
		}
	case 4:
		for {
			fmt.Printf("%1000d\n", n)
		}
	case 5:
		return len(kept[0])
	case 6:
		os.Exit(0)
	case 7:
		return depth(-1)
	case 8:
		fmt.Print("\xff\xfe")
		fmt.Fprint(os.Stderr, "\xc0")
	case 9:
		fmt.Scan(new(int))
	}
	return depth(n)
}
