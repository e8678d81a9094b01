# Wrong: the walks need not lie round the wall in order of length.
def solution(n, weak, dist):
    team_sizes = []
    for cut in range(len(weak)):
        spots = weak[cut:] + [spot + n for spot in weak[:cut]]
        for sent, length in enumerate(sorted(dist, reverse=True), 1):
            spots = [spot for spot in spots if spot > spots[0] + length]
            if not spots:
                team_sizes.append(sent)
    return min(team_sizes, default=-1)
