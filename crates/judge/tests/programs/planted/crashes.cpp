// Each comment gives the input that fails on its line, and the cause.
#include <bits/stdc++.h>
using namespace std;

struct Node { int value; Node *next; };
int grid[10][10];

int forever(int n) {
    vector<int> seen;
    seen.push_back(n);
    int below = forever(n + 1); // 12 deep_recursion
    return below % 7 + grid[below % 3][seen[0] % 2];
}

int descend(int depth, const vector<int> &items) {
    if (depth == 0) return items.at(5); // 13 out_of_bounds
    return max(descend(depth - 1, items), depth) % 1000;
}

int positive(int n) { // 14 missing_return
    if (n < 0) return 1;
}

int solution(int n) {
    vector<int> items(3);
    map<int, int> known;
    stack<int> pile;
    string word = "ab";
    Node last{1, nullptr};
    Node *volatile node = &last;
    volatile int zero = 0;
    if (n == 1) return items[n * 100000000]; // 1 out_of_bounds
    if (n == 2) return grid[n * 10000000][0]; // 2 out_of_bounds
    if (n == 3) return word[n + 4] - 1000; // 3 out_of_bounds
    if (n == 4) return items.at(n); // 4 out_of_bounds
    if (n == 5) return node->next->value; // 5 null_value
    if (n == 6) return known.at(n); // 6 missing_key
    if (n == 7) return stoi(word); // 7 not_a_number
    if (n == 8) return pile.top() + 1000; // 8 empty
    if (n == 9) return n / zero; // 9 division_by_zero
    if (n == 10) return vector<int>(zero - 1).size(); // 10 negative_size
    if (n == 11) {
        try { known.at(n); } catch (const out_of_range &) {}
        int *heap = new int[3]();
        return heap[n - 8] % 2; // 11 out_of_bounds sanitised
    }
    if (n == 12) return forever(n);
    if (n == 13) return descend(1000000, items);
    if (n == 14) return positive(n);
    if (n == 15) return n * 1000000000 % 7; // 15 overflow
    if (n == 16) {
        vector<int> large(3, 2000000000);
        return accumulate(large.begin(), large.end(), 0); // 16 overflow
    }
    return 0;
}
