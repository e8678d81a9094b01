COLUMNS = ["code", "date", "maximum", "remain"]


def solution(data, ext, val_ext, sort_by):
    kept = [row for row in data if row[COLUMNS.index(ext)] < val_ext]
    return sorted(kept, key=lambda row: row[COLUMNS.index(sort_by)])
