# Too slow: for each person, it goes through the others to find a partner.
def solution(people, limit):
    people.sort()
    boats = 0
    while people:
        room = limit - people.pop()
        boats += 1
        for i in reversed(range(len(people))):
            if people[i] <= room:
                del people[i]
                break
    return boats
