// Wrong: the product needs 64 bits before its remainder is taken.
int solution(int n, int count) {
    unsigned rows[101] = {0, 1};
    for (int pairs = 1; pairs < n; pairs++) {
        for (int seen = count; seen > 0; seen--) {
            rows[seen] = (rows[seen] * 2 * pairs + rows[seen - 1]) % 1000000007;
        }
    }
    return rows[count];
}
