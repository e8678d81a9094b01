def solution(n, lighthouse):
    adjacent = [[] for _ in range(n + 1)]
    for a, b in lighthouse:
        adjacent[a].append(b)
        adjacent[b].append(a)
    order = [(1, None)]
    for node, parent in order:
        order.extend((child, node) for child in adjacent[node] if child != parent)
    chosen = set()
    for node, parent in reversed(order[1:]):
        if node not in chosen:
            chosen.add(parent)
    return len(chosen)
