def solution(wallpaper):
    rows = [i for i, row in enumerate(wallpaper) if "#" in row]
    columns = [j for j, column in enumerate(zip(*wallpaper)) if "#" in column]
    return [min(rows), min(columns), max(rows) + 1, max(columns) + 1]
