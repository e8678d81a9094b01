def rank(matches):
    return min(7 - matches, 6)


def solution(lottos, win_nums):
    matches = len(set(lottos) & set(win_nums))
    return [rank(matches + lottos.count(0)), rank(matches)]
