// Wrong: the values on the way overflow an `int`.
class Solution {
    public int solution(int num) {
        for (int steps = 0; steps <= 500; steps++) {
            if (num == 1) {
                return steps;
            }
            num = num % 2 == 0 ? num / 2 : 3 * num + 1;
        }
        return -1;
    }
}
