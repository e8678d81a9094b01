# Wrong: wrapping a string or adding "()" at an end never makes "(())(())".
def solution(n):
    strings = {""}
    for _ in range(n):
        strings = {new for old in strings for new in (f"({old})", f"(){old}", f"{old}()")}
    return len(strings)
