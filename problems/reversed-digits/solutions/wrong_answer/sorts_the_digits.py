# Wrong: descending order is the reverse only if the digits were ascending.
def solution(n):
    return sorted(map(int, str(n)), reverse=True)
