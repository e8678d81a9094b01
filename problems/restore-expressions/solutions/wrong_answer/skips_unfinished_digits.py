# Wrong: the digits of the entries with `X` rule out bases too.
def written(number, base):
    return (written(number // base, base) if number >= base else "") + str(number % base)


def result(expression, base):
    a, sign, b, _, _ = expression.split()
    a, b = (int(text) // 10 * base + int(text) % 10 for text in (a, b))
    return written(abs(a + b if sign == "+" else a - b), base)


def solution(expressions):
    complete = [expression for expression in expressions if "X" not in expression]
    least = max([2] + [int(letter) + 1 for letter in "".join(complete) if letter.isdigit()])
    bases = [b for b in range(least, 10) if all(result(e, b) == e.split()[-1] for e in complete)]
    restored = []
    for expression in expressions:
        if "X" in expression:
            results = {result(expression, base) for base in bases}
            restored.append(expression.replace("X", results.pop() if len(results) == 1 else "?"))
    return restored
