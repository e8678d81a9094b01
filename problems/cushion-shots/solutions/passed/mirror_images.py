def solution(m, n, startX, startY, balls):
    squares = []
    for x, y in balls:
        images = []
        if y != startY or x > startX:
            images.append((-x, y))
        if y != startY or x < startX:
            images.append((2 * m - x, y))
        if x != startX or y > startY:
            images.append((x, -y))
        if x != startX or y < startY:
            images.append((x, 2 * n - y))
        squares.append(min((a - startX) ** 2 + (b - startY) ** 2 for a, b in images))
    return squares
