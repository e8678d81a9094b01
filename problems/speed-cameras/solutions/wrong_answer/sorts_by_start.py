# Wrong: a route that starts later can end before the camera.
def solution(routes):
    cameras = []
    for start, end in sorted(routes):
        if not cameras or start > cameras[-1]:
            cameras.append(end)
    return len(cameras)
