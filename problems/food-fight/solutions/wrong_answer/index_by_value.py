# Wrong: `index` gives the first food with that many portions, which may be another one.
def solution(food):
    half = "".join(str(food.index(portions)) * (portions // 2) for portions in food)
    return half + "0" + half[::-1]
