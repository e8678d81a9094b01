# Wrong: it counts a sum that is on target before every number is used.
def solution(numbers, target):
    def ways(index, total):
        if total == target:
            return 1
        if index == len(numbers):
            return 0
        number = numbers[index]
        return ways(index + 1, total + number) + ways(index + 1, total - number)

    return ways(0, 0)
