// Each comment gives the input that fails on its line, and the cause.
#include <stdlib.h>
#include <string.h>

int grid[10][10];

int forever(int n) {
    int below = forever(n + 1); // 5 deep_recursion
    return below % 7 + grid[below % 3][n % 2];
}

int solution(int n) {
    int *heap = calloc(3, sizeof(int));
    char *volatile nothing = NULL;
    volatile int zero = 0;
    if (n == 1) return grid[n * 100000000][0]; // 1 out_of_bounds
    if (n == 2) return heap[n + 1] % 2; // 2 out_of_bounds sanitised
    if (n == 3) return strlen(nothing); // 3 null_value
    if (n == 4) return n % zero; // 4 division_by_zero
    if (n == 5) return forever(n);
    if (n == 6) return n * 1000000000 % 7; // 6 overflow
    return 0;
}
