# Wrong: at noon the second hand meets both others at once, which is one alarm.
def solution(h1, m1, s1, h2, m2, s2):
    def alarms_until(time):
        return 59 * time // 3600 + 719 * time // 43200

    start = h1 * 3600 + m1 * 60 + s1
    end = h2 * 3600 + m2 * 60 + s2
    return alarms_until(end) - alarms_until(start) + (start % 3600 == 0)
