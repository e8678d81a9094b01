def solution(my_string, indices):
    erased = set(indices)
    return "".join(letter for i, letter in enumerate(my_string) if i not in erased)
