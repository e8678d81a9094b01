# Wrong: on an odd board the middle column is its own mirror image, and must not be doubled.
def solution(n):
    board = (1 << n) - 1

    def count(columns, left, right):
        if columns == board:
            return 1
        total = 0
        safe = board & ~(columns | left | right)
        while safe:
            queen = safe & -safe
            safe ^= queen
            total += count(columns | queen, (left | queen) << 1, (right | queen) >> 1)
        return total

    half = [1 << column for column in range((n + 1) // 2)]
    return 2 * sum(count(queen, queen << 1, queen >> 1) for queen in half)
