# Wrong: taking out a 110 can make a new one.
def least(text):
    rest = text.replace("110", "")
    cut = rest.rfind("0") + 1
    return rest[:cut] + "110" * text.count("110") + rest[cut:]


def solution(s):
    return [least(text) for text in s]
