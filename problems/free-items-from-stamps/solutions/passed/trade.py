def solution(chicken):
    stamps, total = chicken, 0
    while stamps >= 10:
        free, left = divmod(stamps, 10)
        total += free
        stamps = free + left
    return total
