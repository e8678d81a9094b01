def solution(my_string):
    kept = ""
    for letter in my_string:
        if letter not in kept:
            kept += letter
    return kept
