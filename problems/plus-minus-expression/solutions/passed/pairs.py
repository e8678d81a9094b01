def solution(my_string):
    tokens = my_string.split()
    total = int(tokens[0])
    for operator, number in zip(tokens[1::2], tokens[2::2]):
        total += int(number) if operator == "+" else -int(number)
    return total
