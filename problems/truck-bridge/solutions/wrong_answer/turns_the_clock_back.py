# Wrong: it jumps to the second in which a truck leaves, even if that is past.
from collections import deque


def solution(bridge_length, weight, truck_weights):
    bridge = deque()
    load = second = 0
    for truck in truck_weights:
        second += 1
        while load + truck > weight:
            second, leaving = bridge.popleft()
            load -= leaving
        bridge.append((second + bridge_length, truck))
        load += truck
    return second + bridge_length
