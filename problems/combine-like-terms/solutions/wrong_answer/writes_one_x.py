# Wrong: writes a coefficient of 1 as "1x".
def solution(polynomial):
    terms = polynomial.split(" + ")
    coefficient = sum(int(term[:-1] or "1") for term in terms if "x" in term)
    constant = sum(int(term) for term in terms if "x" not in term)
    parts = [f"{coefficient}x"] if coefficient else []
    if constant:
        parts.append(str(constant))
    return " + ".join(parts)
