# Wrong: it paints everything from the first listed section to the last.
def solution(n, m, section):
    return (section[-1] - section[0]) // m + 1
