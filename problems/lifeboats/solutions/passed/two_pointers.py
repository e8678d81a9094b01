def solution(people, limit):
    people.sort()
    light, heavy = 0, len(people) - 1
    pairs = 0
    while light < heavy:
        if people[light] + people[heavy] <= limit:
            pairs += 1
            light += 1
        heavy -= 1
    return len(people) - pairs
