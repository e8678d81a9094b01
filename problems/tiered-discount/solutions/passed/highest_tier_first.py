def solution(price):
    for threshold, discount in [(500000, 20), (300000, 10), (100000, 5)]:
        if price >= threshold:
            return price * (100 - discount) // 100
    return price
