#include <iostream>
#include <string>
#include <thread>
#include <vector>

std::vector<std::string> kept;

int depth(int n) {
    volatile int step = 2;
    return n == 0 ? 0 : depth(n - 1) + step;
}

int solution(int n) {
    switch (n) {
    case 1: for (volatile int spin = 0;;) spin = 1;
    case 2: std::this_thread::sleep_for(std::chrono::hours(1)); break;
    case 3: for (;;) kept.emplace_back(1 << 20, 'x');
    case 4: for (;;) std::cout << std::string(1000, 'x');
    case 5: return kept.at(0).size();
    case 6: std::exit(0);
    case 7: return depth(-1);
    case 8: std::cout << "\xff\xfe"; std::cerr << "\xc0"; break;
    case 9: std::cin.get(); break;
    }
    return depth(n);
}
