# Wrong: when no job is waiting, the clock must move on to the next request.
def solution(jobs):
    left = sorted(jobs)
    now = total = 0
    while left:
        waiting = [job for job in left if job[0] <= now] or left[:1]
        job = min(waiting, key=lambda job: job[1])
        left.remove(job)
        now += job[1]
        total += now - job[0]
    return total // len(jobs)
