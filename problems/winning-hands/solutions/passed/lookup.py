BEATEN_BY = {"0": "5", "2": "0", "5": "2"}


def solution(rsp):
    return "".join(BEATEN_BY[hand] for hand in rsp)
