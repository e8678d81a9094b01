# Wrong: the inside of `u` is reversed, where each character should be swapped.
def solution(p):
    if not p:
        return ""
    length = 2
    while 2 * p[:length].count("(") != length:
        length += 2
    u, v = p[:length], p[length:]
    if u.startswith("("):
        return u + solution(v)
    return "(" + solution(v) + ")" + u[1:-1][::-1]
