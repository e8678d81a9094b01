from collections import deque


def solution(edges, target):
    children = [deque() for _ in target]
    for parent, child in sorted(edges):
        children[parent - 1].append(child - 1)

    # Where the drops land does not depend on their values.
    landings = []
    counts = [0] * len(target)
    while any(3 * count < wanted for count, wanted in zip(counts, target)):
        node = 0
        while children[node]:
            turns = children[node]
            node = turns[0]
            turns.rotate(-1)
        landings.append(node)
        counts[node] += 1
        if counts[node] > target[node]:
            return [-1]

    answer = []
    for leaf in landings:
        counts[leaf] -= 1
        value = max(1, target[leaf] - 3 * counts[leaf])
        target[leaf] -= value
        answer.append(value)
    return answer
