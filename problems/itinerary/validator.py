"""There are three airports or more, no flight lands where it left, and a route exists."""

from __future__ import annotations


def has_route(airport: str, tickets: list[list[str]]) -> bool:
    return not tickets or any(
        has_route(destination, tickets[:index] + tickets[index + 1 :])
        for index, (origin, destination) in enumerate(tickets)
        if origin == airport
    )


def solution(tickets: list[list[str]]) -> bool:
    return (
        len({airport for ticket in tickets for airport in ticket}) >= 3
        and all(origin != destination for origin, destination in tickets)
        and has_route("ICN", tickets)
    )
