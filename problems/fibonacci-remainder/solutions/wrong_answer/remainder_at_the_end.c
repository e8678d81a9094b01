// Wrong: the numbers overflow long before the remainder is taken.
int solution(int n) {
    unsigned long long previous = 0, current = 1;
    for (int i = 1; i < n; i++) {
        unsigned long long next = previous + current;
        previous = current;
        current = next;
    }
    return current % 1234567;
}
