# Wrong: the elements at even indices may be the subtracted ones too.
def solution(sequence):
    best = ending_here = 0
    for index, value in enumerate(sequence):
        ending_here = max(ending_here, 0) + (-value if index % 2 else value)
        best = max(best, ending_here)
    return best
