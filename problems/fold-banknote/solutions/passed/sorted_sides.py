def solution(wallet, bill):
    short, long = sorted(bill)
    folds = 0
    while short > min(wallet) or long > max(wallet):
        short, long = sorted([short, long // 2])
        folds += 1
    return folds
