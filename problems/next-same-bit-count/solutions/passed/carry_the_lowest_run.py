def solution(n):
    # Adding the lowest 1 turns the lowest run of ones into a single 1 above it.
    carried = n + (n & -n)
    missing = bin(n).count("1") - bin(carried).count("1")
    return carried + (1 << missing) - 1
