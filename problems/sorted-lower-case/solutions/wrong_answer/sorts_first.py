# Wrong: capitals sort before all small letters.
def solution(my_string):
    return "".join(sorted(my_string)).lower()
