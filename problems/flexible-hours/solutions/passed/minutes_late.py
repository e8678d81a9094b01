def minutes(time):
    return time // 100 * 60 + time % 100


def solution(schedules, timelogs, startday):
    workdays = [day for day in range(7) if (startday - 1 + day) % 7 < 5]
    return sum(
        all(minutes(week[day]) - minutes(planned) <= 10 for day in workdays)
        for planned, week in zip(schedules, timelogs)
    )
