def solution(n):
    terms = range(n, 0, -2)
    if n % 2 == 1:
        return sum(terms)
    return sum(term * term for term in terms)
