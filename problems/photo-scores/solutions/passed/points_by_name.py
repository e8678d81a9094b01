def solution(name, yearning, photo):
    points = dict(zip(name, yearning))
    return [sum(points.get(person, 0) for person in people) for people in photo]
