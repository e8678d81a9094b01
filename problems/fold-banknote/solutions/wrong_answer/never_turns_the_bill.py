# Wrong: the bill may fit when it is turned.
def solution(wallet, bill):
    folds = 0
    while bill[0] > wallet[0] or bill[1] > wallet[1]:
        bill[bill.index(max(bill))] //= 2
        folds += 1
    return folds
