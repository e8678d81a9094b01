# Wrong: capital letters count too.
def solution(s):
    return s.count("p") == s.count("y")
