// Wrong: the answer is built in 32 bits.
long long solution(long long n) {
    unsigned answer = 0;
    for (int digit = 9; digit >= 0; digit--) {
        for (long long rest = n; rest > 0; rest /= 10) {
            if (rest % 10 == digit) {
                answer = 10 * answer + digit;
            }
        }
    }
    return answer;
}
