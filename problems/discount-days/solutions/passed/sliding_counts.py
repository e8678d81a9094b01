from collections import Counter


def solution(want, number, discount):
    window = Counter()
    answer = 0
    for day, product in enumerate(discount):
        window[product] += 1
        if day >= 10:
            window[discount[day - 10]] -= 1
        if [window[wanted] for wanted in want] == number:
            answer += 1
    return answer
