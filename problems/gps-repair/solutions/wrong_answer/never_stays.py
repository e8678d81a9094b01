# Wrong: the car may also stay where it is.
def solution(n, m, edge_list, k, gps_log):
    changes = {gps_log[0]: 0}
    for logged in gps_log[1:]:
        before, changes = changes, {}
        for a, b in edge_list:
            for start, end in (a, b), (b, a):
                if start in before:
                    changes[end] = min(changes.get(end, k), before[start] + (end != logged))
    return changes.get(gps_log[-1], -1)
