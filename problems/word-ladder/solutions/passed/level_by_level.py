def are_neighbours(word, other):
    return sum(a != b for a, b in zip(word, other)) == 1


def solution(begin, target, words):
    unseen = set(words)
    level = {begin}
    steps = 0
    while level:
        if target in level:
            return steps
        level = {new for new in unseen if any(are_neighbours(new, old) for old in level)}
        unseen -= level
        steps += 1
    return 0
