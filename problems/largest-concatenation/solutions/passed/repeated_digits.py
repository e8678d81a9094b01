def solution(numbers):
    # Repeated to one length, two strings compare as `a + b` and `b + a` do.
    # Every length from 1 to 4 divides 12.
    texts = sorted(map(str, numbers), key=lambda text: text * (12 // len(text)), reverse=True)
    return "".join(texts).lstrip("0") or "0"
