def solution(sizes):
    width = max(max(card) for card in sizes)
    height = max(min(card) for card in sizes)
    return width * height
