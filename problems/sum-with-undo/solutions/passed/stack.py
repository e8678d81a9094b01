def solution(s):
    kept = []
    for item in s.split():
        if item == "Z":
            kept.pop()
        else:
            kept.append(int(item))
    return sum(kept)
