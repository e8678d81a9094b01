HOUR = 3600
HALF_DAY = 12 * HOUR


def alarms_until(time):
    """Counts those after midnight, up to and including `time`."""
    return 59 * time // HOUR + 719 * time // HALF_DAY - time // HALF_DAY


def solution(h1, m1, s1, h2, m2, s2):
    start = h1 * HOUR + m1 * 60 + s1
    end = h2 * HOUR + m2 * 60 + s2
    # The hands meet at a whole second only on the hour.
    rings_at_start = start % HOUR == 0
    return alarms_until(end) - alarms_until(start) + rings_at_start
