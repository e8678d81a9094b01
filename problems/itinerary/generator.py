"""`size` is the number of tickets, cut from a random walk. By default it has few airports.

Shapes: `three-airports`, where tickets repeat; `no-return`, where no airport does.
"""

from __future__ import annotations

import random

MIN_TICKETS, MAX_TICKETS = 2, 10
MIN_AIRPORTS = 3
START = "ICN"
OTHERS = ["AAA", "AAB", "ABA", "BBB", "ICA", "ICZ", "JJJ", "NCI", "ZZA", "ZZZ"]


def walk(rng: random.Random, flights: int, airport_count: int) -> list[str]:
    airports = [START, *rng.sample(OTHERS, airport_count - 1)]
    while True:
        route = [START]
        for _ in range(flights):
            route.append(rng.choice([airport for airport in airports if airport != route[-1]]))
        if len(set(route)) >= MIN_AIRPORTS:
            return route


def solution(seed: int, size: int, shape: str) -> list[list[list[str]]]:
    rng = random.Random(seed)
    flights = max(MIN_TICKETS, min(size, MAX_TICKETS))
    if shape == "no-return":
        route = [START, *rng.sample(OTHERS, flights)]
    else:
        extra = 0 if shape == "three-airports" else rng.randint(0, flights // 4)
        route = walk(rng, flights, MIN_AIRPORTS + extra)
    tickets = [[origin, destination] for origin, destination in zip(route, route[1:])]
    rng.shuffle(tickets)
    return [tickets]
