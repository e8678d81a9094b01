# Wrong: a value equal to `val_ext` is not less than it.
def solution(data, ext, val_ext, sort_by):
    column = ["code", "date", "maximum", "remain"].index
    kept = [row for row in data if row[column(ext)] <= val_ext]
    return sorted(kept, key=lambda row: row[column(sort_by)])
