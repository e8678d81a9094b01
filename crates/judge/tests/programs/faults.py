import os
import sys
import time

kept = []


def depth(n):
    return 0 if n == 0 else depth(n - 1) + 2


def solution(n):
    while n == 1:
        pass
    if n == 2:
        time.sleep(3600)
    while n == 3:
        kept.append([n] * 100_000)
    while n == 4:
        print("x" * 1000)
    if n == 5:
        return kept[0]
    if n == 6:
        exit(0)
    if n == 7:
        return depth(-1)
    if n == 8:
        os.write(1, b"\xff\xfe")
        os.write(2, b"\xc0")
    if n == 9:
        sys.stdin.read()
    return depth(n)
