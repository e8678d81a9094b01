// Wrong: the sum is kept in 32 bits, and widened only after it has overflowed.
class Solution {
    public long solution(int a, int b) {
        int sum = 0;
        for (int i = Math.min(a, b); i <= Math.max(a, b); i++) {
            sum += i;
        }
        return sum;
    }
}
