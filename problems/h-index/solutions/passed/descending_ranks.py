def solution(citations):
    ranked = enumerate(sorted(citations, reverse=True), start=1)
    return sum(count >= rank for rank, count in ranked)
