def solution(rank, attendance):
    available = [i for i in range(len(rank)) if attendance[i]]
    a, b, c = sorted(available, key=lambda i: rank[i])[:3]
    return 10000 * a + 100 * b + c
