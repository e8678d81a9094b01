def solution(num, total):
    first = -num
    while sum(range(first, first + num)) < total:
        first += 1
    return list(range(first, first + num))
