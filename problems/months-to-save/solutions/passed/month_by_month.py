balance = int(input())
before = int(input())
after = int(input())
month = 1
while balance < 100:
    balance += before if balance < 70 else after
    month += 1
print(month)
