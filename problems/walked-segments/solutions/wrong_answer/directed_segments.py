# Wrong: walking a segment backwards counts it again.
STEPS = {"U": (0, 1), "D": (0, -1), "R": (1, 0), "L": (-1, 0)}


def solution(dirs):
    x, y = 0, 0
    walked = set()
    for letter in dirs:
        dx, dy = STEPS[letter]
        if abs(x + dx) <= 5 and abs(y + dy) <= 5:
            walked.add((x, y, x + dx, y + dy))
            x, y = x + dx, y + dy
    return len(walked)
