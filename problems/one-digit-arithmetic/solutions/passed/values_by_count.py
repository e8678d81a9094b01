def solution(N, number):
    made = {}
    for count in range(1, 9):
        values = {int(str(N) * count)}
        for left in range(1, count):
            for a in made[left]:
                for b in made[count - left]:
                    values.update((a + b, a - b, a * b))
                    if b != 0:
                        values.add(a // b)
        if number in values:
            return count
        made[count] = values
    return -1
