ENDINGS = {"Enter": "님이 들어왔습니다.", "Leave": "님이 나갔습니다."}


def solution(record):
    names = {}
    events = []
    for entry in record:
        action, user, *name = entry.split()
        if name:
            names[user] = name[0]
        if action in ENDINGS:
            events.append((user, action))
    return [names[user] + ENDINGS[action] for user, action in events]
