def solution(n):
    root = 1
    while root * root < n:
        root += 1
    return 1 if root * root == n else 2
