def mark(equation):
    x, operator, y, _, z = equation.split()
    value = int(x) + int(y) if operator == "+" else int(x) - int(y)
    return "O" if value == int(z) else "X"


def solution(quiz):
    return [mark(equation) for equation in quiz]
