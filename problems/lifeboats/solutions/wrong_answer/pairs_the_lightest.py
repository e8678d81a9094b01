# Wrong: two light people in one boat may leave two heavy ones without a partner.
def solution(people, limit):
    people.sort()
    pairs = sum(a + b <= limit for a, b in zip(people[::2], people[1::2]))
    return len(people) - pairs
