# Wrong: removes only the first occurrence.
def solution(my_string, letter):
    return my_string.replace(letter, "", 1)
