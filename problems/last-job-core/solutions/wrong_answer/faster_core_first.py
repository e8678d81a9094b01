# Wrong: of the cores that are free together, the fastest goes first, not the lowest numbered.
import heapq


def solution(n, cores):
    free = sorted((0, core, number) for number, core in enumerate(cores, 1))
    for _ in range(n):
        time, core, number = free[0]
        heapq.heapreplace(free, (time + core, core, number))
    return number
