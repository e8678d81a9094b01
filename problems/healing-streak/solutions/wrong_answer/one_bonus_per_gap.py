# Wrong: the streak starts again after a bonus, so one gap can earn several.
def solution(bandage, health, attacks):
    duration, per_second, bonus = bandage
    damage_at = dict(attacks)
    current = health
    streak = 0
    for second in range(1, max(damage_at) + 1):
        if second in damage_at:
            current -= damage_at[second]
            streak = 0
            if current <= 0:
                return -1
        else:
            current += per_second
            streak += 1
            if streak == duration:
                current += bonus
            current = min(current, health)
    return current
