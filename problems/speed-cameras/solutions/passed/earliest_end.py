from math import inf


def solution(routes):
    cameras, last_camera = 0, -inf
    for start, end in sorted(routes, key=lambda route: route[1]):
        if start > last_camera:
            cameras += 1
            last_camera = end
    return cameras
