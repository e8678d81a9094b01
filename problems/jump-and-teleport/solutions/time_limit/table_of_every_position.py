# Too slow: it works out every position up to `n`, though only about thirty matter.
def solution(n):
    costs = [0]
    for position in range(1, n + 1):
        costs.append(costs[position - 1] + 1 if position % 2 else costs[position // 2])
    return costs[n]
