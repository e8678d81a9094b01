#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

char *volatile kept;

int depth(int n) {
    volatile int step = 2;
    return n == 0 ? 0 : depth(n - 1) + step;
}

int solution(int n) {
    switch (n) {
    case 1: for (;;) kept = NULL;
    case 2: sleep(3600); break;
    case 3: for (;;) memset(kept = malloc(1 << 20), 1, 1 << 20);
    case 4: for (;;) printf("%1000d\n", n);
    case 5: return *kept;
    case 6: exit(0);
    case 7: return depth(-1);
    case 8: puts("\xff\xfe"); fputs("\xc0", stderr); break;
    case 9: getchar(); break;
    }
    return depth(n);
}
