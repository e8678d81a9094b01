object Solution {
    def solution(n: Int): Int = {
        val items = Vector.range(0, 200000)
        if (n == 1) return Map(0 -> 0)(n) // 1: crash missing_key
        if (n == 2) return items.take(0).max // 2: crash empty
        if (n == 3) return items.last * items.last // 3: overflow
        var found = 0
        while (found >= 0) {
            found = items.count(_ % (found + 7) == 0) // 20: hot_line
        }
        found
    }
}
