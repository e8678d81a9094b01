# Wrong: lets a smaller month or day outweigh a later year or month.
def solution(date1, date2):
    return 1 if any(first < second for first, second in zip(date1, date2)) else 0
