def solution(date1, date2):
    for first, second in zip(date1, date2):
        if first != second:
            return 1 if first < second else 0
    return 0
