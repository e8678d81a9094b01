public class Solution {
    public int solution(int n) {
        return Count((1 << n) - 1, 0, 0);
    }

    int Count(int freeColumns, int rising, int falling) {
        if (freeColumns == 0) return 1;
        int total = 0;
        for (int safe = freeColumns & ~rising & ~falling; safe != 0; safe &= safe - 1) {
            int queen = safe & -safe;
            total += Count(freeColumns ^ queen, (rising | queen) << 1, (falling | queen) >> 1);
        }
        return total;
    }
}
