def solution(enroll, referral, seller, amount):
    referrer = dict(zip(enroll, referral))
    earned = dict.fromkeys(enroll, 0)
    for member, count in zip(seller, amount):
        money = 100 * count
        while member != "-" and money > 0:
            share = money // 10
            earned[member] += money - share
            member, money = referrer[member], share
    return [earned[member] for member in enroll]
