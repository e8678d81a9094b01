def solution(arr):
    places = [i for i, value in enumerate(arr) if value == 2]
    if not places:
        return [-1]
    return arr[places[0] : places[-1] + 1]
