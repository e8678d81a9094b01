#include <string.h>

char text[100000];

int solution(int n) {
    memset(text, 'a', sizeof text - 1);
    while (n > 0) {
        text[n % 10]++;
        text[n % 10] |= 1;
        n = strlen(text); // hot
    }
    return n;
}
