def solution(d, budget):
    paid = 0
    for amount in sorted(d):
        if amount > budget:
            break
        budget -= amount
        paid += 1
    return paid
