def solution(n):
    counts = [1]
    for pairs in range(1, n + 1):
        # The first pair holds some of the others, and the rest follow it.
        counts.append(sum(counts[inside] * counts[pairs - 1 - inside] for inside in range(pairs)))
    return counts[n]
