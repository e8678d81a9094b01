# Wrong: `h` need not be any paper's number of citations.
def solution(citations):
    return max((h for h in citations if sum(count >= h for count in citations) >= h), default=0)
