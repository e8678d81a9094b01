def minutes(time):
    hour, minute = time.split(":")
    return int(hour) * 60 + int(minute)


def one_letter_each(tune):
    for note in "CDFGA":
        tune = tune.replace(note + "#", note.lower())
    return tune


def solution(m, musicinfos):
    melody = one_letter_each(m)
    answer, longest = "(None)", 0
    for info in musicinfos:
        start, end, title, tune = info.split(",")
        length = minutes(end) - minutes(start)
        played = (one_letter_each(tune) * length)[:length]
        if melody in played and length > longest:
            answer, longest = title, length
    return answer
