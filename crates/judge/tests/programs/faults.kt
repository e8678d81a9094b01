class Solution {
    val kept = ArrayList<IntArray>()

    fun depth(n: Int): Int = if (n == 0) 0 else depth(n - 1) + 2

    fun solution(n: Int): Int {
        when (n) {
            1 -> while (true) {}
            2 -> Thread.sleep(3_600_000)
            3 -> while (true) kept.add(IntArray(1 shl 18))
            4 -> while (true) println("x".repeat(1000))
            5 -> return kept[0].size
            6 -> kotlin.system.exitProcess(0)
            7 -> return depth(-1)
            8 -> { System.out.write(0xff); System.err.write(0xc0) }
            9 -> readLine()
        }
        return depth(n)
    }
}
