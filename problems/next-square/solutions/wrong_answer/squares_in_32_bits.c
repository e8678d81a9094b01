// Wrong: the root fits in 32 bits, but its square may not.
#include <math.h>

long long solution(long long n) {
    unsigned x = sqrt(n);
    if (x * x != n) {
        return -1;
    }
    return (x + 1) * (x + 1);
}
