# Wrong: never flips the first row.
def solution(beginning, target):
    differs = [[a ^ b for a, b in zip(*rows)] for rows in zip(beginning, target)]
    counts = []
    for first in [0]:
        columns = [cell ^ first for cell in differs[0]]
        rows = [row[0] ^ columns[0] for row in differs]
        if differs == [[r ^ c for c in columns] for r in rows]:
            counts.append(sum(rows) + sum(columns))
    return min(counts, default=-1)
