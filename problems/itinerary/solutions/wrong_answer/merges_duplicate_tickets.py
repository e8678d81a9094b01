# Wrong: a set holds one copy of a ticket that occurs twice.
def solution(tickets):
    def extend(route, unused):
        if not unused:
            return route
        for ticket in sorted(unused):
            if ticket[0] == route[-1]:
                found = extend(route + [ticket[1]], unused - {ticket})
                if found:
                    return found
        return []

    return extend(["ICN"], {tuple(ticket) for ticket in tickets})
