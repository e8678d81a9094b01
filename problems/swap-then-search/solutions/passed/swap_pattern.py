def solution(myString, pat):
    # Swapping the letters of the pattern comes to the same thing.
    swapped = pat.translate(str.maketrans("AB", "BA"))
    return 1 if swapped in myString else 0
