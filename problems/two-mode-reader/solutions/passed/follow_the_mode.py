def solution(code):
    mode = 0
    kept = []
    for index, character in enumerate(code):
        if character == "1":
            mode = 1 - mode
        elif index % 2 == mode:
            kept.append(character)
    return "".join(kept) or "EMPTY"
