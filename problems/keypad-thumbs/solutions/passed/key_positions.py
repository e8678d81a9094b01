KEYS = "123456789*0#"


def distance(a, b):
    row_a, column_a = divmod(KEYS.index(a), 3)
    row_b, column_b = divmod(KEYS.index(b), 3)
    return abs(row_a - row_b) + abs(column_a - column_b)


def solution(numbers, hand):
    position = {"L": "*", "R": "#"}
    preference = "LR" if hand == "left" else "RL"
    answer = ""
    for key in map(str, numbers):
        if key in "147":
            thumb = "L"
        elif key in "369":
            thumb = "R"
        else:
            # Of two equals, `min` keeps the first.
            thumb = min(preference, key=lambda side: distance(position[side], key))
        position[thumb] = key
        answer += thumb
    return answer
