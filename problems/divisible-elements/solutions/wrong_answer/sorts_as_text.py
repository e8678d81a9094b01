# Wrong: as text, 10 comes before 5. JavaScript's `sort` does this by default.
def solution(arr, divisor):
    multiples = [number for number in arr if number % divisor == 0]
    return sorted(multiples, key=str) or [-1]
