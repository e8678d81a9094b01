def is_tree(bits):
    if "1" not in bits:
        return True
    middle = len(bits) // 2
    return bits[middle] == "1" and is_tree(bits[:middle]) and is_tree(bits[middle + 1 :])


def solution(numbers):
    answers = []
    for number in numbers:
        bits = format(number, "b")
        nodes = 1
        while nodes < len(bits):
            nodes = 2 * nodes + 1
        answers.append(int(is_tree(bits.zfill(nodes))))
    return answers
