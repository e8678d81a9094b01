# Wrong: `zip` stops at the end of a pattern, which should start over.
PATTERNS = [
    [1, 2, 3, 4, 5],
    [2, 1, 2, 3, 2, 4, 2, 5],
    [3, 3, 1, 1, 2, 2, 4, 4, 5, 5],
]


def solution(answers):
    scores = [sum(a == b for a, b in zip(answers, pattern)) for pattern in PATTERNS]
    return [student for student, score in enumerate(scores, 1) if score == max(scores)]
