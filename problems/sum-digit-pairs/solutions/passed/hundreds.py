number = int(input())
total = 0
while number > 0:
    total += number % 100
    number //= 100
print(total)
