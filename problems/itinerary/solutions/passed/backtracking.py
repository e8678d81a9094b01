def solution(tickets):
    tickets.sort()
    used = [False] * len(tickets)
    route = ["ICN"]

    def extend():
        if len(route) == len(tickets) + 1:
            return True
        for index, (origin, destination) in enumerate(tickets):
            if not used[index] and origin == route[-1]:
                used[index] = True
                route.append(destination)
                if extend():
                    return True
                route.pop()
                used[index] = False
        return False

    extend()
    return route
