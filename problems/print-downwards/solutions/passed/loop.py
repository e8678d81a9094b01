for letter in input():
    print(letter)
