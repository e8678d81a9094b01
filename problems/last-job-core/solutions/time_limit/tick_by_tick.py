# Too slow: every core is looked at in every unit of time.
from itertools import count


def solution(n, cores):
    for time in count():
        for number, core in enumerate(cores, 1):
            if time % core == 0:
                n -= 1
                if n == 0:
                    return number
