# Wrong: a user who comes back under another name is renamed too.
ENDINGS = {"Enter": "님이 들어왔습니다.", "Leave": "님이 나갔습니다."}


def solution(record):
    entries = [entry.split() for entry in record]
    names = {}
    for action, user, *name in entries:
        if action == "Change" or user not in names:
            names[user] = name[0]
    return [names[user] + ENDINGS[action] for action, user, *_ in entries if action in ENDINGS]
