from itertools import combinations


def solution(n, q, ans):
    codes = combinations(range(1, n + 1), 5)
    for guess, hits in zip(map(set, q), ans):
        codes = [code for code in codes if len(guess.intersection(code)) == hits]
    return len(codes)
