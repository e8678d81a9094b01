def solution(name):
    offsets = [ord(letter) - ord("A") for letter in name]
    turns = sum(min(offset, 26 - offset) for offset in offsets)
    routes = []
    for right in range(len(name)):
        # What remains after the run of A is reached round the other end.
        left = len(name[right + 1 :].lstrip("A"))
        routes += [2 * right + left, 2 * left + right]
    return turns + min(routes)
