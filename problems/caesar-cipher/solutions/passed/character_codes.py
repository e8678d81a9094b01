def solution(s, n):
    def shift(letter):
        if letter == " ":
            return letter
        first = ord("A") if letter.isupper() else ord("a")
        return chr(first + (ord(letter) - first + n) % 26)

    return "".join(shift(letter) for letter in s)
