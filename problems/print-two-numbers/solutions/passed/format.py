a, b = map(int, input().split())
print(f"a = {a}")
print(f"b = {b}")
