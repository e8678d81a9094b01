# Wrong: assumes that num1 is the smaller index.
def solution(my_string, num1, num2):
    before, between, after = my_string[:num1], my_string[num1 + 1 : num2], my_string[num2 + 1 :]
    return before + my_string[num2] + between + my_string[num1] + after
