# Wrong: a request that uses up the budget exactly is refused.
def solution(d, budget):
    paid = 0
    for amount in sorted(d):
        budget -= amount
        if budget > 0:
            paid += 1
    return paid
