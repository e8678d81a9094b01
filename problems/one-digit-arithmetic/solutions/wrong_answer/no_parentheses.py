# Wrong: it works from left to right, so it never combines two longer expressions.
def solution(N, number):
    made = {}
    for count in range(1, 9):
        values = {int(str(N) * count)}
        for left in range(1, count):
            b = int(str(N) * (count - left))
            for a in made[left]:
                values.update((a + b, a - b, a * b, a // b))
        if number in values:
            return count
        made[count] = values
    return -1
