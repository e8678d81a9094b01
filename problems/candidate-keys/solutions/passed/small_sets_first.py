from itertools import combinations


def solution(relation):
    width = len(relation[0])
    keys = []
    for size in range(1, width + 1):
        for columns in combinations(range(width), size):
            if any(key <= set(columns) for key in keys):
                continue
            seen = {tuple(row[c] for c in columns) for row in relation}
            if len(seen) == len(relation):
                keys.append(set(columns))
    return len(keys)
