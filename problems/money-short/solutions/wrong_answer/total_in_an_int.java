// Wrong: the total overflows an `int` before it is returned as a `long`.
class Solution {
    public long solution(int price, int money, int count) {
        int total = 0;
        for (int turn = 1; turn <= count; turn++) {
            total += turn * price;
        }
        return Math.max(total - money, 0);
    }
}
