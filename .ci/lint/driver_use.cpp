// Instantiates the C++ driver's templates, which a linter sees only when they are used.
#include "driver.hpp"
#include "stdc++.h"

using Rows = std::vector<std::vector<std::string>>;

int main() {
    judge_driver::write(judge_driver::read<std::vector<bool>>());
    judge_driver::write(judge_driver::read<double>());
    judge_driver::write(judge_driver::read<long long>());
    return judge_driver::judge_run(judge_driver::Parameters<Rows>{}, [](Rows rows) { return rows; });
}
