def solution(k, ranges):
    area_until = [0.0]
    while k > 1:
        following = k // 2 if k % 2 == 0 else 3 * k + 1
        area_until.append(area_until[-1] + (k + following) / 2)
        k = following
    n = len(area_until) - 1
    return [area_until[n + b] - area_until[a] if a <= n + b else -1.0 for a, b in ranges]
