"""Hierholzer's algorithm: an airport joins the route, from its end, once it has no flight left."""

from __future__ import annotations

from collections import defaultdict


def solution(tickets: list[list[str]]) -> list[str]:
    flights: dict[str, list[str]] = defaultdict(list)
    for origin, destination in sorted(tickets, reverse=True):
        flights[origin].append(destination)
    trail = ["ICN"]
    route: list[str] = []
    while trail:
        if flights[trail[-1]]:
            trail.append(flights[trail[-1]].pop())
        else:
            route.append(trail.pop())
    return route[::-1]
