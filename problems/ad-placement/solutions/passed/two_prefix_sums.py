from itertools import accumulate


def seconds(time):
    hours, minutes, rest = map(int, time.split(":"))
    return 3600 * hours + 60 * minutes + rest


def solution(play_time, adv_time, logs):
    video, advert = seconds(play_time), seconds(adv_time)
    changes = [0] * (video + 1)
    for log in logs:
        start, end = map(seconds, log.split("-"))
        changes[start] += 1
        changes[end] -= 1
    viewers = accumulate(changes)
    watched = [0, *accumulate(viewers)]  # The time watched before each second.
    best = max(range(video - advert + 1), key=lambda at: watched[at + advert] - watched[at])
    return f"{best // 3600:02}:{best // 60 % 60:02}:{best % 60:02}"
