from math import inf


def solution(n, m, edge_list, k, gps_log):
    sources = {place: [place] for place in range(1, n + 1)}
    for a, b in edge_list:
        sources[a].append(b)
        sources[b].append(a)

    changes = dict.fromkeys(sources, inf)
    changes[gps_log[0]] = 0
    for logged in gps_log[1:]:
        changes = {
            place: min(changes[source] for source in sources[place]) + (place != logged)
            for place in sources
        }
    fewest = changes[gps_log[-1]]
    return -1 if fewest == inf else fewest
