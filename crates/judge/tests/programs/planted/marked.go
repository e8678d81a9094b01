type node struct{ next *node }

func forever(n int) int {
	below := forever(n + 1) // 5: crash deep_recursion
	return below % 7
}

func solution(n int) int {
	items := make([]int, 3)
	var known map[int]int
	switch n {
	case 1:
		return items[n+2] // 1: crash out_of_bounds
	case 2:
		known[n] = 1 // 2: crash null_value
	case 3:
		new(node).next.next = nil // 3: crash null_value
	case 4:
		return n / len(known) // 4: crash division_by_zero
	case 5:
		return forever(n)
	}
	return 0
}
