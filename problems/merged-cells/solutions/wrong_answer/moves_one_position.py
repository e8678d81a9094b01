# Wrong: a merge moves only the named position, not the rest of its cell.
class Cell:
    value = None


def solution(commands):
    # Merged positions share one Cell.
    table = {(r, c): Cell() for r in range(1, 51) for c in range(1, 51)}
    printed = []
    for command in commands:
        name, *words = command.split()
        if name == "UPDATE" and len(words) == 2:
            for cell in table.values():
                if cell.value == words[0]:
                    cell.value = words[1]
            continue
        here = int(words[0]), int(words[1])
        cell = table[here]
        if name == "UPDATE":
            cell.value = words[2]
        elif name == "MERGE":
            other = table[int(words[2]), int(words[3])]
            cell.value = cell.value or other.value
            table[int(words[2]), int(words[3])] = cell
        elif name == "UNMERGE":
            for position in table:
                if table[position] is cell and position != here:
                    table[position] = Cell()
        else:
            printed.append(cell.value or "EMPTY")
    return printed
