def solution(arr, divisor):
    return sorted(number for number in arr if number % divisor == 0) or [-1]
