using System.Collections.Generic;
using System.Linq;

public class Solution {
    public int solution(int n) {
        int[] cells = new int[2], large = { int.MaxValue, n };
        var counts = new Dictionary<int, int>();
        cells[0] = large[0] / large[1];
        if (n == 2) return cells[n]; // 2: crash out_of_bounds
        if (n == 3) return new Stack<int>().Pop(); // 3: crash empty
        if (n == 4) return Down(0);
        if (n == 5) return new int[-n].Length; // 5: crash negative_size
        if (n == 6) return large[0] * n; // 6: overflow
        return cells.Sum(
            cell => counts[cell]); // 7: crash missing_key
    }

    int Down(int depth) {
        int next = depth + 1;
        return Down(next) + 1; // 4: crash deep_recursion
    }
}
