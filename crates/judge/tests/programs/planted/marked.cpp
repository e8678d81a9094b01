#include <bits/stdc++.h>
using namespace std;

struct Node { int value; Node *next; };
int grid[10][10];

int forever(int n) {
    vector<int> seen;
    seen.push_back(n);
    int below = forever(n + 1); // 12: crash deep_recursion
    return below % 7 + grid[below % 3][seen[0] % 2];
}

int descend(int depth, const vector<int> &items) {
    if (depth == 0) return items.at(5); // 13: crash out_of_bounds
    return max(descend(depth - 1, items), depth) % 1000;
}

int positive(int n) { // 14: crash missing_return
    if (n < 0) return 1;
}

int search(int n) {
    vector<int> seen(100000);
    int found = 0;
    for (int round = 0; round < 100000000; round++) {
        seen[round % 10] = 1;
        found += find(seen.begin(), seen.end(), n) != seen.end(); // 17: hot_line list_search
    }
    return found;
}

[[gnu::noinline]] int middle(vector<int> items) { return ++items[items.size() / 2]; }

int pass_by_value(int n) {
    vector<int> items(20000, n);
    for (int round = 0; round < 1000000000; round++) {
        items[round % 10000 + 1] = 1 & middle(items); // 18: hot_line copied_argument
    }
    return items[1];
}

int solution(int n) {
    vector<int> items(3);
    map<int, int> known;
    stack<int> pile;
    string word = "ab";
    Node last{1, nullptr};
    Node *volatile node = &last;
    volatile int zero = 0;
    if (n == 1) return items[n * 100000000]; // 1: crash out_of_bounds
    if (n == 2) return grid[n * 10000000][0]; // 2: crash out_of_bounds
    if (n == 3) return word[n + 4] - 1000; // 3: crash out_of_bounds
    if (n == 4) return items.at(n); // 4: crash out_of_bounds
    if (n == 5) return node->next->value; // 5: crash null_value
    if (n == 6) return known.at(n); // 6: crash missing_key
    if (n == 7) return stoi(word); // 7: crash not_a_number
    if (n == 8) return pile.top() + 1000; // 8: crash empty
    if (n == 9) return n / zero; // 9: crash division_by_zero
    if (n == 10) return vector<int>(zero - 1).size(); // 10: crash negative_size
    if (n == 11) {
        try { known.at(n); } catch (const out_of_range &) {}
        int *heap = new int[3]();
        return heap[n - 8] % 2; // 11: crash out_of_bounds
    }
    if (n == 12) return forever(n);
    if (n == 13) return descend(1000000, items);
    if (n == 14) return positive(n);
    if (n == 15) return n * 1000000000 % 7; // 15: overflow
    if (n == 16) {
        vector<int> large(3, 2000000000);
        return accumulate(large.begin(), large.end(), 0); // 16: overflow
    }
    if (n == 17) return search(n);
    if (n == 18) return pass_by_value(n);
    return 0;
}
