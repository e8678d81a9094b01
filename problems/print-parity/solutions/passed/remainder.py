n = int(input())
print(n, "is even" if n % 2 == 0 else "is odd")
