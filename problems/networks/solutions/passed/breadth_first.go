func solution(n int, computers [][]int) int {
	visited := make([]bool, n)
	answer := 0
	for start := range computers {
		if visited[start] {
			continue
		}
		answer++
		visited[start] = true
		for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
			for other, link := range computers[queue[0]] {
				if link == 1 && !visited[other] {
					visited[other] = true
					queue = append(queue, other)
				}
			}
		}
	}
	return answer
}
