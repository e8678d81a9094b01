# Wrong: of two equal leads, it keeps whichever it finds last.
from itertools import product


def solution(n, info):
    best, answer = 1, [-1]
    for counts in product(*[(0, rival + 1) for rival in info[:10]]):
        if sum(counts) <= n:
            lead = sum(10 - i if counts[i] else i - 10 for i in range(10) if counts[i] or info[i])
            if lead >= best:
                best, answer = lead, [*counts, n - sum(counts)]
    return answer
