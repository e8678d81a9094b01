def solution(slice, n):
    return (n + slice - 1) // slice
