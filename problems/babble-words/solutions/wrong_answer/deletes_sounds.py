# Wrong: deleting a sound can join its neighbours into another.
def solution(babbling):
    count = 0
    for word in babbling:
        for sound in ("aya", "ye", "woo", "ma"):
            word = word.replace(sound, "")
        count += word == ""
    return count
