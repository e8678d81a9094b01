# Wrong: the digits are padded to any odd length, not to that of a perfect tree.
def is_tree(bits):
    if "1" not in bits:
        return True
    middle = len(bits) // 2
    return bits[middle] == "1" and is_tree(bits[:middle]) and is_tree(bits[middle + 1 :])


def solution(numbers):
    return [int(is_tree(format(n, "b").zfill(n.bit_length() | 1))) for n in numbers]
