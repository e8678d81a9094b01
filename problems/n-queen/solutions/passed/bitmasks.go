func count(board, columns, left, right int) int {
	if columns == board {
		return 1
	}
	total := 0
	for safe := board &^ (columns | left | right); safe != 0; safe &= safe - 1 {
		queen := safe & -safe
		total += count(board, columns|queen, (left|queen)<<1, (right|queen)>>1)
	}
	return total
}

func solution(n int) int {
	return count(1<<uint(n)-1, 0, 0, 0)
}
