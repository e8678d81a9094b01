# Wrong: a capital shifted far past "Z" is a small letter, and so is not wrapped.
from string import ascii_letters


def solution(s, n):
    def shift(letter):
        code = ord(letter) + n
        return chr(code if chr(code) in ascii_letters else code - 26)

    return "".join(letter if letter == " " else shift(letter) for letter in s)
