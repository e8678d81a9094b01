// Wrong: an index can be far beyond what an int holds.
#include <vector>

using namespace std;

vector<int> solution(int n, long long left, long long right) {
    vector<int> values;
    for (long long at = left; at <= right; at++) {
        int row = (int)at / n, column = (int)at % n;
        values.push_back((row > column ? row : column) + 1);
    }
    return values;
}
