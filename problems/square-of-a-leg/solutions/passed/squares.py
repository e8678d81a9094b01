a = int(input())
c = int(input())
print(c * c - a * a)
