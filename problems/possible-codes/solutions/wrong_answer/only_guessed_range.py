# Wrong: the code may hold numbers above all those that were guessed.
from itertools import combinations


def solution(n, q, ans):
    codes = combinations(range(1, max(10, *map(max, q)) + 1), 5)
    for guess, hits in zip(map(set, q), ans):
        codes = [code for code in codes if len(guess.intersection(code)) == hits]
    return len(codes)
