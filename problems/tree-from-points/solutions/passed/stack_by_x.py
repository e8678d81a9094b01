def solution(nodeinfo):
    nodes = range(1, len(nodeinfo) + 1)
    left, right = {}, {}
    # Going by x, the stack holds the path from the root to the rightmost node.
    stack = []
    for node in sorted(nodes, key=lambda node: nodeinfo[node - 1][0]):
        while stack and nodeinfo[stack[-1] - 1][1] < nodeinfo[node - 1][1]:
            left[node] = stack.pop()
        if stack:
            right[stack[-1]] = node
        stack.append(node)

    def parents_first(first, second):
        order, pending = [], [stack[0]]
        while pending:
            node = pending.pop()
            order.append(node)
            pending += [side[node] for side in (second, first) if node in side]
        return order

    # Postorder is the mirrored tree's preorder, backwards.
    return [parents_first(left, right), parents_first(right, left)[::-1]]
