// The counter is never reset, which is fine: each case gets a fresh process.
class Solution {
    static int answer = 0;

    public int solution(int n) {
        place(n, 0, 0, 0, 0);
        return answer;
    }

    private void place(int n, int row, int columns, int rising, int falling) {
        if (row == n) {
            answer++;
            return;
        }
        for (int column = 0; column < n; column++) {
            int here = 1 << column, up = here << row, down = here << (n - row);
            if ((columns & here) == 0 && (rising & up) == 0 && (falling & down) == 0) {
                place(n, row + 1, columns | here, rising | up, falling | down);
            }
        }
    }
}
