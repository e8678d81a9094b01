#include <algorithm>
#include <vector>
using namespace std;

int solution(int n) {
    vector<int> seen(100000);
    int found = 0;
    while (found >= 0) {
        seen[found % 10] = 1;
        found += find(seen.begin(), seen.end(), n) != seen.end(); // hot
    }
    return found;
}
