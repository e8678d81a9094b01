# Wrong: `in` also finds a number in the middle of another.
def solution(phone_book):
    phone_book.sort()
    return not any(a in b for a, b in zip(phone_book, phone_book[1:]))
