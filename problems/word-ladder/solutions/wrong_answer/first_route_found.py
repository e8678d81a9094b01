# Wrong: the first route that a depth-first search finds need not be the shortest.
def solution(begin, target, words):
    seen = {begin}
    stack = [(begin, 0)]
    while stack:
        word, steps = stack.pop()
        if word == target:
            return steps
        for other in words:
            if other not in seen and sum(a != b for a, b in zip(word, other)) == 1:
                seen.add(other)
                stack.append((other, steps + 1))
    return 0
