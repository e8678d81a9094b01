def solution(binomial):
    left, operator, right = binomial.split()
    a, b = int(left), int(right)
    if operator == "+":
        return a + b
    if operator == "-":
        return a - b
    return a * b
