def solution(food):
    half = "".join(str(kind) * (food[kind] // 2) for kind in range(1, len(food)))
    return half + "0" + half[::-1]
