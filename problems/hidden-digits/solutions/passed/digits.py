def solution(my_string):
    return sum(int(letter) for letter in my_string if letter.isdigit())
