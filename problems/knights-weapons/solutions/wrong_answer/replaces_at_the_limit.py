# Wrong: a count that equals `limit` is allowed.
def solution(number, limit, power):
    counts = [0] * (number + 1)
    for divisor in range(1, number + 1):
        for multiple in range(divisor, number + 1, divisor):
            counts[multiple] += 1
    return sum(count if count < limit else power for count in counts)
