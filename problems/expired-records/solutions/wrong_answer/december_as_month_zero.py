# Wrong: `month % 12` turns December into month 0 of the next year.
def solution(today, terms, privacies):
    months = dict(term.split() for term in terms)
    answer = []
    for number, record in enumerate(privacies, 1):
        collected, kind = record.split()
        year, month, day = map(int, collected.split("."))
        month += int(months[kind])
        if f"{year + month // 12}.{month % 12:02}.{day:02}" <= today:
            answer.append(number)
    return answer
