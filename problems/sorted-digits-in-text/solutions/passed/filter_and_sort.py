def solution(my_string):
    return sorted(int(letter) for letter in my_string if letter.isdigit())
