import re


def solution(myStr):
    return re.findall("[^abc]+", myStr) or ["EMPTY"]
