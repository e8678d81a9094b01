# Wrong: `in` also finds "Kim" within a longer name.
def solution(seoul):
    for index, name in enumerate(seoul):
        if "Kim" in name:
            return f"김서방은 {index}에 있다"
