# Wrong: with no letter kept, the answer is "EMPTY".
def solution(code):
    return code.replace("1", "")[::2]
