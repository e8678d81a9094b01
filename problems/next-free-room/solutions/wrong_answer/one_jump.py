# Wrong: jumps once, though the room it lands on may be taken too.
def solution(k, room_number):
    # For a taken room, a later one with no free room in between.
    try_next = {}
    given = []
    for room in room_number:
        passed = []
        if room in try_next:
            passed.append(room)
            room = try_next[room]
        for taken in passed + [room]:
            try_next[taken] = room + 1
        given.append(room)
    return given
