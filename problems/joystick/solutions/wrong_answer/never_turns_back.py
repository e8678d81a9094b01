# Wrong: the best route may go one way and then turn back.
def solution(name):
    offsets = [ord(letter) - ord("A") for letter in name]
    turns = sum(min(offset, 26 - offset) for offset in offsets)
    return turns + min(len(name[1:].rstrip("A")), len(name[1:].lstrip("A")))
