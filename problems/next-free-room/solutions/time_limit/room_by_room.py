# Too slow: walks past every taken room, one at a time.
def solution(k, room_number):
    taken = set()
    given = []
    for room in room_number:
        while room in taken:
            room += 1
        taken.add(room)
        given.append(room)
    return given
