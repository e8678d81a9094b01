def solution(n, computers):
    visited = [False] * n

    def visit(computer):
        visited[computer] = True
        for other in range(n):
            if computers[computer][other] and not visited[other]:
                visit(other)

    answer = 0
    for computer in range(n):
        if not visited[computer]:
            visit(computer)
            answer += 1
    return answer
