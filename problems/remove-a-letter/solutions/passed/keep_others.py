def solution(my_string, letter):
    return "".join(character for character in my_string if character != letter)
