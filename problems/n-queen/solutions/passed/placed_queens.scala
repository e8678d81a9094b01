object Solution {
    def solution(n: Int): Int = {
        // `placed` holds the columns of the queens above, the nearest first.
        def isSafe(column: Int, placed: List[Int], distance: Int): Boolean = placed match {
            case Nil => true
            case queen :: rest =>
                queen != column && (queen - column).abs != distance && isSafe(column, rest, distance + 1)
        }

        def count(row: Int, placed: List[Int]): Int =
            if (row == n) 1
            else (0 until n).filter(isSafe(_, placed, 1)).map(column => count(row + 1, column :: placed)).sum

        count(0, Nil)
    }
}
