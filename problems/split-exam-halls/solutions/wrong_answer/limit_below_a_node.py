# Wrong: the search must start at the heaviest node, which no cut makes lighter.
def solution(k, num, links):
    children = [[child for child in link if child != -1] for link in links]
    order = list(set(range(len(num))).difference(*children))
    for node in order:
        order.extend(children[node])

    low, high = 1, sum(num)
    while low < high:
        limit = (low + high) // 2
        groups, carried = 1, list(num)
        for node in reversed(order):
            for weight in sorted(carried[child] for child in children[node]):
                if carried[node] + weight <= limit:
                    carried[node] += weight
                else:
                    groups += 1
        low, high = (low, limit) if groups <= k else (limit + 1, high)
    return low
