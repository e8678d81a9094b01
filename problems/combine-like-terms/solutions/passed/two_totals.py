def solution(polynomial):
    coefficient = constant = 0
    for term in polynomial.split(" + "):
        if term.endswith("x"):
            coefficient += int(term[:-1] or "1")
        else:
            constant += int(term)
    terms = []
    if coefficient > 0:
        terms.append("x" if coefficient == 1 else f"{coefficient}x")
    if constant > 0:
        terms.append(str(constant))
    return " + ".join(terms)
