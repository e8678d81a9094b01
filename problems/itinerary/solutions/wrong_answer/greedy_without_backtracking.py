# Wrong: the alphabetically first flight can lead to a dead end with tickets left over.
def solution(tickets):
    route = ["ICN"]
    while True:
        onward = [ticket for ticket in tickets if ticket[0] == route[-1]]
        if not onward:
            return route
        tickets.remove(min(onward))
        route.append(min(onward)[1])
