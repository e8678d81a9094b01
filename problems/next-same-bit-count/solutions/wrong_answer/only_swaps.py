# Wrong: after a 1 moves up, the ones below it must move down to the end.
def solution(n):
    bits = "0" + format(n, "b")
    place = bits.rfind("01")
    return int(bits[:place] + "10" + bits[place + 2 :], 2)
