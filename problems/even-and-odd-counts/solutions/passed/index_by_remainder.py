def solution(num_list):
    counts = [0, 0]
    for number in num_list:
        counts[number % 2] += 1
    return counts
