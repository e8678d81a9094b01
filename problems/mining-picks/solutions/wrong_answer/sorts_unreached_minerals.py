# Wrong: minerals beyond the last pick are sorted to the front and mined.
COSTS = [
    {"diamond": 1, "iron": 1, "stone": 1},
    {"diamond": 5, "iron": 1, "stone": 1},
    {"diamond": 25, "iron": 5, "stone": 1},
]


def solution(picks, minerals):
    tools = [costs for costs, count in zip(COSTS, picks) for _ in range(count)]
    mined = minerals
    groups = [mined[start : start + 5] for start in range(0, len(mined), 5)]
    groups.sort(key=lambda group: (group.count("diamond"), group.count("iron")), reverse=True)
    return sum(costs[mineral] for costs, group in zip(tools, groups) for mineral in group)
