# Wrong: a number at the very end is never added.
def solution(my_string):
    total = number = 0
    for letter in my_string:
        if letter.isdigit():
            number = 10 * number + int(letter)
        else:
            total += number
            number = 0
    return total
