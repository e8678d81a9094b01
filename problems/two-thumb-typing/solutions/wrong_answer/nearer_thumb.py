# Wrong: the nearer thumb may be needed where it is.
PLACES = {key: divmod(index, 3) for index, key in enumerate("123456789 0")}


def cost(start, end):
    short, long = sorted(abs(a - b) for a, b in zip(PLACES[start], PLACES[end]))
    return short + 2 * long or 1


def solution(numbers):
    thumbs, total = ["4", "6"], 0
    for digit in numbers:
        thumbs.sort(key=lambda key: cost(key, digit))
        total += cost(thumbs[0], digit)
        thumbs[0] = digit
    return total
