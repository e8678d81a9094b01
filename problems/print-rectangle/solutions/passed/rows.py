n, m = map(int, input().split())
for _ in range(m):
    print("*" * n)
