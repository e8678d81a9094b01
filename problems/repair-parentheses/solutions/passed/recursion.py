def split(text):
    depth = 0
    for length, letter in enumerate(text, start=1):
        depth += 1 if letter == "(" else -1
        if depth == 0:
            return text[:length], text[length:]


def solution(p):
    if not p:
        return ""
    u, v = split(p)
    if u.startswith("("):
        return u + solution(v)
    return "(" + solution(v) + ")" + u[1:-1].translate(str.maketrans("()", ")("))
