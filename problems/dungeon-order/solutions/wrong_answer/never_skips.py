# Wrong: one costly dungeon can shut out several cheap ones.
def solution(k, dungeons):
    answer = 0
    for need, cost in sorted(dungeons, key=lambda row: row[1] - row[0]):
        if k >= need:
            k -= cost
            answer += 1
    return answer
