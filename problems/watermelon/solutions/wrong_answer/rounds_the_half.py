# Wrong: `round` takes a half to the even side, so some odd lengths come out short.
def solution(n):
    return ("수박" * round(n / 2))[:n]
