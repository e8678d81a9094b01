# Wrong: a set forgets how many runners share a name.
def solution(participant, completion):
    return "".join(set(participant) - set(completion))
