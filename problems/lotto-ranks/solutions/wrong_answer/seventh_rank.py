# Wrong: with no match and no zero, the best rank is 6 as well, not 7.
def solution(lottos, win_nums):
    matches = len(set(lottos) & set(win_nums))
    return [7 - matches - lottos.count(0), min(7 - matches, 6)]
