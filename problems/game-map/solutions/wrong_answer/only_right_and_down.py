# Wrong: the way round a wall can lead up or left.
def solution(maps):
    reached = {(0, 0)}
    for r, row in enumerate(maps):
        for c, is_open in enumerate(row):
            if is_open and ((r - 1, c) in reached or (r, c - 1) in reached):
                reached.add((r, c))
    height, width = len(maps), len(maps[0])
    return height + width - 1 if (height - 1, width - 1) in reached else -1
