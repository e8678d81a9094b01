# Wrong: the highest dart may leave an awkward rest, or give up a bull.
def solution(target):
    plain = {*range(1, 21), 50}
    throws = plain | {number * times for number in range(1, 21) for times in (2, 3)}
    thrown = []
    while target:
        thrown.append(max(points for points in throws if points <= target))
        target -= thrown[-1]
    return [len(thrown), sum(points in plain for points in thrown)]
