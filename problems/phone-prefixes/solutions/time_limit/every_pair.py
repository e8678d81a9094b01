# Too slow: it compares every number with every other.
def solution(phone_book):
    for number in phone_book:
        for other in phone_book:
            if other != number and other.startswith(number):
                return False
    return True
