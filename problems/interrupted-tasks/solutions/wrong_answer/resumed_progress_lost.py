# Wrong: a resumed task that is paused again loses the progress made in between.
def solution(plans):
    tasks = sorted((int(at[:2]) * 60 + int(at[3:]), int(time), name) for name, at, time in plans)
    finished, stack = [], []
    for (start, playtime, name), (following, _, _) in zip(tasks, tasks[1:]):
        spare = following - start - playtime
        if spare < 0:
            stack.append((name, -spare))
            continue
        finished.append(name)
        while stack and stack[-1][1] <= spare:
            done, left = stack.pop()
            finished.append(done)
            spare -= left
    return finished + [tasks[-1][2]] + [name for name, _ in reversed(stack)]
