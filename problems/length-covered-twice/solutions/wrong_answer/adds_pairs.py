# Wrong: counts a stretch that all three segments cover three times.
def solution(lines):
    a, b, c = (set(range(start, end)) for start, end in lines)
    return len(a & b) + len(a & c) + len(b & c)
