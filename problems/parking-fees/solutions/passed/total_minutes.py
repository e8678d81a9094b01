from collections import Counter
from math import ceil


def minutes(time):
    hour, minute = time.split(":")
    return int(hour) * 60 + int(minute)


def solution(fees, records):
    base_time, base_fee, unit_time, unit_fee = fees
    entered = {}
    totals = Counter()
    for record in records:
        time, car, way = record.split()
        if way == "IN":
            entered[car] = minutes(time)
        else:
            totals[car] += minutes(time) - entered.pop(car)
    for car, since in entered.items():
        totals[car] += minutes("23:59") - since

    answer = []
    for car in sorted(totals):
        excess = max(totals[car] - base_time, 0)
        answer.append(base_fee + ceil(excess / unit_time) * unit_fee)
    return answer
