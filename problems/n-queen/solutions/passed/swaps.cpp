#include <numeric>
#include <utility>
#include <vector>

using namespace std;

// The columns from `row` on are the ones still free.
int arrange(vector<int>& columns, int row, unsigned rising, unsigned falling) {
    int n = columns.size();
    if (row == n) return 1;
    int total = 0;
    for (int pick = row; pick < n; pick++) {
        unsigned up = 1u << (row + columns[pick]);
        unsigned down = 1u << (row - columns[pick] + n);
        if ((rising & up) || (falling & down)) continue;
        swap(columns[row], columns[pick]);
        total += arrange(columns, row + 1, rising | up, falling | down);
        swap(columns[row], columns[pick]);
    }
    return total;
}

int solution(int n) {
    vector<int> columns(n);
    iota(columns.begin(), columns.end(), 0);
    return arrange(columns, 0, 0, 0);
}
