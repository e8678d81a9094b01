word, n = input().split()
print(word * int(n))
