from string import ascii_lowercase

CODES = (
    ".- -... -.-. -.. . ..-. --. .... .. .--- -.- .-.. -- "
    "-. --- .--. --.- .-. ... - ..- ...- .-- -..- -.-- --.."
).split()
LETTERS = dict(zip(CODES, ascii_lowercase))


def solution(letter):
    return "".join(LETTERS[code] for code in letter.split())
