def solution(board):
    longest = 0
    above = [0] * (len(board[0]) + 1)
    for row in board:
        sides = [0]
        for c, cell in enumerate(row):
            sides.append(1 + min(above[c], above[c + 1], sides[c]) if cell else 0)
        longest = max(longest, *sides)
        above = sides
    return longest * longest
