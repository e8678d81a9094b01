def solution(phone_book):
    phone_book.sort()
    for number, following in zip(phone_book, phone_book[1:]):
        if following.startswith(number):
            return False
    return True
