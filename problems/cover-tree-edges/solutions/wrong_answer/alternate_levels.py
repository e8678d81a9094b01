# Wrong: takes every other level, though the best choice may hold both ends of an edge.
def solution(n, lighthouse):
    adjacent = [[] for _ in range(n + 1)]
    for a, b in lighthouse:
        adjacent[a].append(b)
        adjacent[b].append(a)
    order = [(1, None)]
    for node, parent in order:
        order.extend((child, node) for child in adjacent[node] if child != parent)
    odd = set()
    for node, parent in order:
        if parent not in odd:
            odd.add(node)
    return min(len(odd), n - len(odd))
