# Left out: advice to use C11's optional `_s` functions, which glibc lacks, and two rules that flag
# every function with two integers or a `main` that allocates.
Checks: >
  clang-analyzer-*, bugprone-*, performance-*, portability-*,
  -clang-analyzer-security.insecureAPI.DeprecatedOrUnsafeBufferHandling,
  -bugprone-easily-swappable-parameters, -bugprone-exception-escape
WarningsAsErrors: "*"
HeaderFilterRegex: drivers/
