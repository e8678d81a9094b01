from __future__ import annotations


def solution(n: int, computers: list[list[int]]) -> int:
    unseen = set(range(n))
    networks = 0
    while unseen:
        networks += 1
        frontier = [unseen.pop()]
        while frontier:
            links = computers[frontier.pop()]
            reached = {other for other in unseen if links[other]}
            unseen -= reached
            frontier += reached
    return networks
