# Wrong: after a union, a computer's parent need not be its root.
def solution(n, computers):
    parent = list(range(n))

    def root(computer):
        while parent[computer] != computer:
            computer = parent[computer]
        return computer

    for i in range(n):
        for j in range(i + 1, n):
            if computers[i][j]:
                parent[root(i)] = root(j)
    return len(set(parent))
