def solution(participant, completion):
    participant.sort()
    completion.sort()
    for started, finished in zip(participant, completion):
        if started != finished:
            return started
    return participant[-1]
