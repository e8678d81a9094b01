# Wrong: with the middle player in the innermost loop, long chains are missed.
def solution(n, results):
    players = range(1, n + 1)
    beats = set(map(tuple, results))
    for a in players:
        for b in players:
            if any((a, middle) in beats and (middle, b) in beats for middle in players):
                beats.add((a, b))
    return sum(sum((a, b) in beats or (b, a) in beats for b in players) == n - 1 for a in players)
