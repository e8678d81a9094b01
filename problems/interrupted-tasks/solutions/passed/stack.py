def solution(plans):
    tasks = sorted((int(at[:2]) * 60 + int(at[3:]), int(time), name) for name, at, time in plans)
    finished, stack = [], []
    now = 0
    for start, playtime, name in tasks:
        while stack and now + stack[-1][1] <= start:
            done, left = stack.pop()
            finished.append(done)
            now += left
        if stack:
            stack[-1][1] -= start - now
        stack.append([name, playtime])
        now = start
    return finished + [name for name, _ in reversed(stack)]
