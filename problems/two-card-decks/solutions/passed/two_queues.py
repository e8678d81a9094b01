from collections import deque


def solution(cards1, cards2, goal):
    first, second = deque(cards1), deque(cards2)
    for word in goal:
        if first and first[0] == word:
            first.popleft()
        elif second and second[0] == word:
            second.popleft()
        else:
            return "No"
    return "Yes"
