class Solution {
    fun solution(n: Int): Int {
        val columns = BooleanArray(n)
        val rising = BooleanArray(2 * n)
        val falling = BooleanArray(2 * n)

        fun mark(row: Int, column: Int, taken: Boolean) {
            columns[column] = taken
            rising[row + column] = taken
            falling[row - column + n] = taken
        }

        fun count(row: Int): Int {
            if (row == n) return 1
            var total = 0
            for (column in 0 until n) {
                if (columns[column] || rising[row + column] || falling[row - column + n]) continue
                mark(row, column, true)
                total += count(row + 1)
                mark(row, column, false)
            }
            return total
        }

        return count(0)
    }
}
