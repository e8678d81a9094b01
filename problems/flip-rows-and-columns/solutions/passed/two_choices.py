def solution(beginning, target):
    differs = [[a ^ b for a, b in zip(*rows)] for rows in zip(beginning, target)]
    counts = []
    # Whether the first row is flipped settles every other line.
    for first in 0, 1:
        columns = [cell ^ first for cell in differs[0]]
        rows = [row[0] ^ columns[0] for row in differs]
        if differs == [[r ^ c for c in columns] for r in rows]:
            counts.append(sum(rows) + sum(columns))
    return min(counts, default=-1)
