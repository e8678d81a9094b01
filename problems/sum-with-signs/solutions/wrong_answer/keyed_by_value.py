# Wrong: a dictionary keeps only one of several equal values.
def solution(absolutes, signs):
    sign_of = dict(zip(absolutes, signs))
    return sum(value if is_positive else -value for value, is_positive in sign_of.items())
