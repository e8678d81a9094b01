def solution(s):
    length, ones = len(s), s.count("1")
    rounds = zeros = 0
    while length > 1:
        rounds += 1
        zeros += length - ones
        length, ones = ones.bit_length(), bin(ones).count("1")
    return [rounds, zeros]
