from heapq import heappop, heappush


def solution(k, score):
    hall = []
    answer = []
    for points in score:
        heappush(hall, points)
        if len(hall) > k:
            heappop(hall)
        answer.append(hall[0])
    return answer
