def solution(lines):
    a, b, c = (set(range(start, end)) for start, end in lines)
    return len((a & b) | (a & c) | (b & c))
