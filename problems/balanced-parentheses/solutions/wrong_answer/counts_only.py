# Wrong: equal counts say nothing about order, so ")(" passes.
def solution(s):
    return s.count("(") == s.count(")")
