LOOKALIKES = str.maketrans({"l": "I", "w": "vv", "W": "VV", "O": "0"})


def solution(nickname):
    return nickname.translate(LOOKALIKES).ljust(4, "o")[:8]
