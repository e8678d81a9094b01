# Wrong: sheep first is right, but it matters which wolf comes next.
def solution(info, edges):
    sheep = wolves = 0
    frontier = [0]
    while frontier:
        node = min(frontier, key=lambda node: info[node])
        frontier.remove(node)
        sheep += 1 - info[node]
        wolves += info[node]
        if wolves >= sheep:
            break
        frontier += [child for parent, child in edges if parent == node]
    return sheep
