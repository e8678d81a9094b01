# Too slow: each slice copies the rest of the list, however soon the loop stops.
def solution(prices):
    answer = [0] * len(prices)
    for start, price in enumerate(prices):
        for later in prices[start + 1 :]:
            answer[start] += 1
            if later < price:
                break
    return answer
