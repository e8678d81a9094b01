def solution(sales, links):
    children = [[] for _ in sales]
    for leader, member in links:
        children[leader - 1].append(member - 1)
    order = [0]
    for node in order:
        order.extend(children[node])

    # The least cost of each subtree, and how much more it is if its root must be chosen.
    best = [0] * len(sales)
    extra = sales[:]
    for node in reversed(order):
        if children[node]:
            below = sum(best[child] for child in children[node])
            cheapest = min(sales[node], min(extra[child] for child in children[node]))
            best[node] = below + cheapest
            extra[node] = sales[node] - cheapest
    return best[0]
