# Wrong: a price that stays the same has not fallen.
def solution(prices):
    answer = list(reversed(range(len(prices))))
    waiting = []
    for now, price in enumerate(prices):
        while waiting and prices[waiting[-1]] >= price:
            start = waiting.pop()
            answer[start] = now - start
        waiting.append(now)
    return answer
