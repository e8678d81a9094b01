#include <stdlib.h>
#include <string.h>

int grid[10][10];
char letters[100000];
char *volatile text = letters;

int forever(int n) {
    int below = forever(n + 1); // 5: crash deep_recursion
    return below % 7 + grid[below % 3][n % 2];
}

int measure(int n) {
    memset(text, 'a', sizeof letters - 1);
    for (int round = 0; round < 1000000000; round++) {
        text[n % 10] ^= 2;
        n = strlen(text); // 7: hot_line
    }
    return n;
}

int solution(int n) {
    int *heap = calloc(3, sizeof(int));
    char *volatile nothing = NULL;
    volatile int zero = 0;
    if (n == 1) return grid[n * 100000000][0]; // 1: crash out_of_bounds
    if (n == 2) return heap[n + 1] % 2; // 2: crash out_of_bounds
    if (n == 3) return strlen(nothing); // 3: crash null_value
    if (n == 4) return n % zero; // 4: crash division_by_zero
    if (n == 5) return forever(n);
    if (n == 6) return n * 1000000000 % 7; // 6: overflow
    if (n == 7) return measure(n);
    return 0;
}
