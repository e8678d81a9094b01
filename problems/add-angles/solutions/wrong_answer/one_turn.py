# Wrong: it takes away only one turn.
total = int(input()) + int(input())
print(total - 360 if total >= 360 else total)
