# Wrong: in the joined text, a name is also found inside a longer one.
def solution(name, yearning, photo):
    texts = [" ".join(people) for people in photo]
    return [sum(points for who, points in zip(name, yearning) if who in text) for text in texts]
