# Wrong: the right edge depends on a row's last file, not its first.
def solution(wallpaper):
    rows = [i for i, row in enumerate(wallpaper) if "#" in row]
    columns = [wallpaper[i].index("#") for i in rows]
    return [min(rows), min(columns), max(rows) + 1, max(columns) + 1]
