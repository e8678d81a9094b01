# Wrong: the ball cannot pass through the target on its way to a wall.
def solution(m, n, startX, startY, balls):
    squares = []
    for x, y in balls:
        images = (-x, y), (2 * m - x, y), (x, -y), (x, 2 * n - y)
        squares.append(min((a - startX) ** 2 + (b - startY) ** 2 for a, b in images))
    return squares
