#include <numeric>
#include <vector>

using namespace std;

vector<int> parent;

int root(int computer) {
    return parent[computer] == computer ? computer : parent[computer] = root(parent[computer]);
}

int solution(int n, vector<vector<int>> computers) {
    parent.resize(n);
    iota(parent.begin(), parent.end(), 0);
    int answer = n;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < i; j++) {
            int a = root(i), b = root(j);
            if (computers[i][j] && a != b) {
                parent[a] = b;
                answer--;
            }
        }
    }
    return answer;
}
