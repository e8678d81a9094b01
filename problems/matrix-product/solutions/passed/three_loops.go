func solution(arr1 [][]int, arr2 [][]int) [][]int {
	answer := make([][]int, len(arr1))
	for i, row := range arr1 {
		answer[i] = make([]int, len(arr2[0]))
		for k, a := range row {
			for j, b := range arr2[k] {
				answer[i][j] += a * b
			}
		}
	}
	return answer
}
