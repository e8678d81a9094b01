# Wrong: when a row comes back above the cursor, the cursor's index grows.
def solution(n, k, cmd):
    places = []
    for command in cmd:
        if command == "C":
            places.append(k)
            k = min(k, n - len(places) - 1)
        elif command == "Z":
            places.pop()
        else:
            k += int(command[2:]) * (-1 if command[0] == "U" else 1)
    marks = bytearray(b"O" * (n - len(places)))
    for place in reversed(places):
        marks.insert(place, ord("X"))
    return marks.decode()
