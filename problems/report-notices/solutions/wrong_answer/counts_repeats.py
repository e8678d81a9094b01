# Wrong: a repeated report is counted every time.
from collections import Counter


def solution(id_list, report, k):
    pairs = [line.split() for line in report]
    reports = Counter(reported for _, reported in pairs)
    notices = Counter(reporter for reporter, reported in pairs if reports[reported] >= k)
    return [notices[name] for name in id_list]
