# Wrong: `replace` also hides the front part where it comes again.
def solution(phone_number):
    front = phone_number[:-4]
    return phone_number.replace(front, "*" * len(front))
