def solution(strArr):
    return [
        word.lower() if index % 2 == 0 else word.upper()
        for index, word in enumerate(strArr)
    ]
