def solution(money):
    cups, change = divmod(money, 5500)
    return [cups, change]
