# Wrong: one pass of `replace` turns three dots into two.
def solution(new_id):
    name = "".join(c for c in new_id.lower() if c.isalnum() or c in "-_.")
    name = name.replace("..", ".").strip(".") or "a"
    name = name[:15].rstrip(".")
    return name.ljust(3, name[-1])
