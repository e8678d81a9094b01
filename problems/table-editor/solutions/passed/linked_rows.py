def solution(n, k, cmd):
    # Row `n` is a sentinel that joins the two ends.
    above = [n, *range(n)]
    below = [*range(1, n + 1), 0]
    deleted = []
    for command in cmd:
        if command == "C":
            deleted.append(k)
            below[above[k]], above[below[k]] = below[k], above[k]
            k = above[k] if below[k] == n else below[k]
        elif command == "Z":
            row = deleted.pop()
            below[above[row]] = above[below[row]] = row
        else:
            direction, count = command.split()
            links = above if direction == "U" else below
            for _ in range(int(count)):
                k = links[k]

    marks = ["O"] * n
    for row in deleted:
        marks[row] = "X"
    return "".join(marks)
