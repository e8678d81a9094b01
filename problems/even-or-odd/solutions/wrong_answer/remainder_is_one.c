// Wrong: a negative odd number leaves the remainder -1.
#include <string.h>

char* solution(int num) {
    return strdup(num % 2 == 1 ? "Odd" : "Even");
}
