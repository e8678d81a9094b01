def solution(q, r, code):
    return code[r::q]
