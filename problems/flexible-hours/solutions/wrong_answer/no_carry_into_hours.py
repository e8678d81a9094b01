# Wrong: ten minutes after 955 is 1005, not 965.
def solution(schedules, timelogs, startday):
    workdays = [day for day in range(7) if (startday - 1 + day) % 7 < 5]
    return sum(
        all(week[day] <= planned + 10 for day in workdays)
        for planned, week in zip(schedules, timelogs)
    )
