def solution(n, w, num):
    def column(box):
        layer, place = divmod(box - 1, w)
        return place if layer % 2 == 0 else w - 1 - place

    return sum(column(box) == column(num) for box in range(num, n + 1))
