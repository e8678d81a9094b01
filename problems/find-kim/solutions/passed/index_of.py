def solution(seoul):
    index = seoul.index("Kim")
    return f"김서방은 {index}에 있다"
