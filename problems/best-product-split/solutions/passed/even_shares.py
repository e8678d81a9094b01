def solution(n, s):
    share, extra = divmod(s, n)
    if share == 0:
        return [-1]
    return [share] * (n - extra) + [share + 1] * extra
