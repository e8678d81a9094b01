from math import lcm


def solution(signals):
    elapsed = range(lcm(*map(sum, signals)))
    for green, yellow, red in signals:
        period = green + yellow + red
        elapsed = [time for time in elapsed if green <= time % period < green + yellow]
    return elapsed[0] + 1 if elapsed else -1
