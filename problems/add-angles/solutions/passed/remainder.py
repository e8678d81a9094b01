angle1 = int(input())
angle2 = int(input())
print((angle1 + angle2) % 360)
