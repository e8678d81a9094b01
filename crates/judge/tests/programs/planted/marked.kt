inline fun at(cells: IntArray, index: Int): Int {
    return cells[index] // 1: crash out_of_bounds
}

class Solution {
    data class Cell(val row: Int, val column: Int)

    fun solution(n: Int): Int = if (n < 10) crash(n) else if (n < 20) overflow(n) else spin(n)

    fun down(depth: Int): Int {
        val next = depth + 1
        return down(next) + 1 // 5: crash deep_recursion
    }

    fun crash(n: Int): Int {
        val counts = hashMapOf(0 to 0)
        if (n == 1) return at(IntArray(1), n)
        if (n == 2) return counts[n]!! // 2: crash null_value
        if (n == 3) return IntArray(0).maxOf { it + 1 } // 3: crash empty
        if (n == 4) return listOf(0, 1).sortedBy {
            n / it // 4: crash division_by_zero
        }[0]
        if (n == 5) return down(0)
        return counts.getValue(n) // 6: crash missing_key
    }

    fun overflow(n: Int): Int {
        val large = hashSetOf(Cell(Int.MAX_VALUE, n)).first().row
        return when (n) {
            10 -> large * n // 10: overflow
            11 -> listOf(large, n).sumOf { it } // 11: overflow
            else -> intArrayOf(large, n).sum() // 12: overflow
        }
    }

    fun spin(n: Int): Int {
        val items = MutableList(200_000) { it }
        var found = 0
        while (found >= 0) {
            when (n) {
                20 -> found = items.count { it % (found + 7) == 0 } // 20: hot_line
                else -> items.add(0, items.removeAt(items.size - 1)) // 21: hot_line front_of_list
            }
        }
        return found
    }
}
