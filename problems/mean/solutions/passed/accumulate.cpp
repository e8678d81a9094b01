#include <numeric>
#include <vector>

using namespace std;

double solution(vector<int> arr) {
    return accumulate(arr.begin(), arr.end(), 0.0) / arr.size();
}
