#include <stdbool.h>
#include <stdlib.h>

int queens[16];

bool is_safe(int row, int column) {
    for (int earlier = 0; earlier < row; earlier++) {
        if (queens[earlier] == column || abs(queens[earlier] - column) == row - earlier) {
            return false;
        }
    }
    return true;
}

int count(int n, int row) {
    if (row == n) return 1;
    int total = 0;
    for (int column = 0; column < n; column++) {
        if (is_safe(row, column)) {
            queens[row] = column;
            total += count(n, row + 1);
        }
    }
    return total;
}

int solution(int n) {
    return count(n, 0);
}
