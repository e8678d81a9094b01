def solution(k, num, links):
    children = [[child for child in link if child != -1] for link in links]
    # From the root down, so that in reverse each child comes before its parent.
    order = list(set(range(len(num))).difference(*children))
    for node in order:
        order.extend(children[node])

    def groups_needed(limit):
        groups = 1
        carried = {}
        for node in reversed(order):
            kept = sorted(carried[child] for child in children[node])
            while num[node] + sum(kept) > limit:
                kept.pop()
                groups += 1
            carried[node] = num[node] + sum(kept)
        return groups

    low, high = max(num), sum(num)
    while low < high:
        middle = (low + high) // 2
        if groups_needed(middle) <= k:
            high = middle
        else:
            low = middle + 1
    return low
