def solution(a, b, c, d):
    dice = [a, b, c, d]
    faces = sorted(set(dice), key=dice.count, reverse=True)
    if len(faces) == 1:
        return 1111 * a
    if len(faces) == 2:
        p, q = faces
        if dice.count(p) == 3:
            return (10 * p + q) ** 2
        return (p + q) * abs(p - q)
    if len(faces) == 3:
        _, q, r = faces
        return q * r
    return min(dice)
