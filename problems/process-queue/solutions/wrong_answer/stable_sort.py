# Wrong: equal priorities do not keep their order once some have moved to the back.
def solution(priorities, location):
    order = sorted(range(len(priorities)), key=lambda index: -priorities[index])
    return order.index(location) + 1
