object Solution {
    def solution(n: Int): Int = {
        val queens = new Array[Int](n)

        def isSafe(row: Int, column: Int): Boolean = {
            var above = 0
            while (above < row && queens(above) != column && math.abs(queens(above) - column) != row - above) {
                above += 1
            }
            above == row
        }

        def count(row: Int): Int = {
            if (row == n) return 1
            var total = 0
            for (column <- 0 until n if isSafe(row, column)) {
                queens(row) = column
                total += count(row + 1)
            }
            total
        }

        count(0)
    }
}
