// Wrong: the cast comes before the remainder, and cuts `n` to 32 bits.
class Solution {
    public int[] solution(long n) {
        int[] digits = new int[Long.toString(n).length()];
        for (int i = 0; i < digits.length; i++) {
            digits[i] = (int) n % 10;
            n /= 10;
        }
        return digits;
    }
}
