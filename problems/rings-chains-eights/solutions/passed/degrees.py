from collections import Counter


def solution(edges):
    edges_out = Counter(start for start, _ in edges)
    entered = {end for _, end in edges}
    hub = next(node for node in edges_out if edges_out[node] >= 2 and node not in entered)
    chains = sum(edges_out[node] == 0 for node in entered)
    eights = sum(edges_out[node] == 2 for node in entered)
    return [hub, edges_out[hub] - chains - eights, chains, eights]
