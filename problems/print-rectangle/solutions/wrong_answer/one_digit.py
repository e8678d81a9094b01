# Wrong: it takes each number to be one digit.
line = input()
for _ in range(int(line[-1])):
    print("*" * int(line[0]))
