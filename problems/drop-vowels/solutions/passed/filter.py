def solution(my_string):
    return "".join(letter for letter in my_string if letter not in "aeiou")
