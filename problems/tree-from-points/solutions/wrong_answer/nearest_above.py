# Wrong: hangs each node from the nearest node of the level above.
def solution(nodeinfo):
    levels = {}
    for node, (x, y) in enumerate(nodeinfo, 1):
        levels.setdefault(y, []).append((x, node))
    rows = [sorted(levels[y]) for y in sorted(levels, reverse=True)]
    children = {node: [] for node in range(1, len(nodeinfo) + 1)}
    for above, row in zip(rows, rows[1:]):
        for x, node in row:
            _, parent = min(above, key=lambda other: abs(other[0] - x))
            children[parent].append(node)

    def parents_first(step):
        order, pending = [], [rows[0][0][1]]
        while pending:
            order.append(pending.pop())
            pending += children[order[-1]][::step]
        return order

    return [parents_first(-1), parents_first(1)[::-1]]
