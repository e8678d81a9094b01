# Wrong: adding 1 to the quotient is not rounding up when the division is exact.
from collections import Counter


def solution(fees, records):
    base_time, base_fee, unit_time, unit_fee = fees
    totals = Counter()
    for record in records:
        time, car, way = record.split()
        until_closing = 23 * 60 + 59 - int(time[:2]) * 60 - int(time[3:])
        totals[car] += until_closing if way == "IN" else -until_closing

    answer = []
    for car in sorted(totals):
        excess = totals[car] - base_time
        units = excess // unit_time + 1 if excess > 0 else 0
        answer.append(base_fee + units * unit_fee)
    return answer
