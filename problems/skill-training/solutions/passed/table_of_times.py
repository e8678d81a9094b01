from math import inf

STUDY = [[0, 0, 1, 0, 1], [0, 0, 0, 1, 1]]


def solution(alp, cop, problems):
    alp_goal = max(problem[0] for problem in problems)
    cop_goal = max(problem[1] for problem in problems)
    alp, cop = min(alp, alp_goal), min(cop, cop_goal)
    times = [[inf] * (cop_goal + 1) for _ in range(alp_goal + 1)]
    times[alp][cop] = 0
    for a in range(alp, alp_goal + 1):
        for c in range(cop, cop_goal + 1):
            for alp_req, cop_req, alp_rwd, cop_rwd, cost in STUDY + problems:
                if a >= alp_req and c >= cop_req:
                    next_a, next_c = min(a + alp_rwd, alp_goal), min(c + cop_rwd, cop_goal)
                    times[next_a][next_c] = min(times[next_a][next_c], times[a][c] + cost)
    return times[alp_goal][cop_goal]
