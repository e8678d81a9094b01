# Wrong: a shorter range may come after the first one that has every name.
def solution(gems):
    kinds = len(set(gems))
    latest = {}
    for place, gem in enumerate(gems, 1):
        latest[gem] = place
        if len(latest) == kinds:
            return [min(latest.values()), place]
