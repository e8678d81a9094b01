# Too slow: every cut goes through the whole list again.
def solution(topping):
    return sum(len(set(topping[:cut])) == len(set(topping[cut:])) for cut in range(1, len(topping)))
