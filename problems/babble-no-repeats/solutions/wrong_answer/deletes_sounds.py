# Wrong: deleting "ye" from "myea" leaves "ma", which was never there.
def solution(babbling):
    count = 0
    for word in babbling:
        for sound in ("aya", "ye", "woo", "ma"):
            if sound * 2 not in word:
                word = word.replace(sound, "")
        count += word == ""
    return count
