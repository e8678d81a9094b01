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

    return count(0, 0, 0)
