def solution(prices):
    answer = [0] * len(prices)
    waiting = []
    for now, price in enumerate(prices):
        while waiting and prices[waiting[-1]] > price:
            start = waiting.pop()
            answer[start] = now - start
        waiting.append(now)
    for start in waiting:
        answer[start] = len(prices) - 1 - start
    return answer
