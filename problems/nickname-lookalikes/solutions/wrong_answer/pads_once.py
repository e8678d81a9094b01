# Wrong: one `o` may not be enough.
def solution(nickname):
    name = nickname.replace("l", "I").replace("O", "0")
    name = name.replace("w", "vv").replace("W", "VV")
    if len(name) < 4:
        name += "o"
    return name[:8]
