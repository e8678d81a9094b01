def days(date):
    year, month, day = map(int, date.split("."))
    return (year * 12 + month) * 28 + day


def solution(today, terms, privacies):
    months = dict(term.split() for term in terms)
    answer = []
    for number, record in enumerate(privacies, 1):
        collected, kind = record.split()
        if days(today) - days(collected) >= int(months[kind]) * 28:
            answer.append(number)
    return answer
