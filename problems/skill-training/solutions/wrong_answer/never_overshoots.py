# Wrong: a problem that raises a skill past the goal may still be the quickest way.
def solution(alp, cop, problems):
    alp_goal = max(alp, *(problem[0] for problem in problems))
    cop_goal = max(cop, *(problem[1] for problem in problems))
    times = {}
    for a in range(alp, alp_goal + 1):
        for c in range(cop, cop_goal + 1):
            options = [a - alp + c - cop]
            for alp_req, cop_req, up, on, cost in [[0, 0, 1, 0, 1], [0, 0, 0, 1, 1], *problems]:
                if (a - up, c - on) in times and a - up >= alp_req and c - on >= cop_req:
                    options.append(times[a - up, c - on] + cost)
            times[a, c] = min(options)
    return times[alp_goal, cop_goal]
