import re
from collections import Counter


def solution(s):
    counts = Counter(re.findall(r"\d+", s))
    return [int(number) for number, _ in counts.most_common()]
