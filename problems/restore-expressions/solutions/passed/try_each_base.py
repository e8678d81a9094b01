def written(number, base):
    if number < base:
        return str(number)
    return written(number // base, base) + str(number % base)


def result(expression, base):
    a, sign, b, _, _ = expression.split()
    a, b = int(a, base), int(b, base)
    return written(a + b if sign == "+" else a - b, base)


def solution(expressions):
    largest_digit = max(int(letter) for letter in "".join(expressions) if letter.isdigit())
    complete = [expression for expression in expressions if "X" not in expression]
    bases = [
        base
        for base in range(max(2, largest_digit + 1), 10)
        if all(result(expression, base) == expression.split()[-1] for expression in complete)
    ]
    restored = []
    for expression in expressions:
        if "X" in expression:
            results = {result(expression, base) for base in bases}
            restored.append(expression.replace("X", results.pop() if len(results) == 1 else "?"))
    return restored
