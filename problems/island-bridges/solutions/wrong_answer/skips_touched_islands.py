# Wrong: two islands that each have a bridge may still be apart.
def solution(n, costs):
    touched = set()
    total = 0
    for a, b, cost in sorted(costs, key=lambda bridge: bridge[2]):
        if a not in touched or b not in touched:
            touched |= {a, b}
            total += cost
    return total
