from collections import deque


def solution(bridge_length, weight, truck_weights):
    bridge = deque([0] * bridge_length)
    waiting = deque(truck_weights)
    load = second = 0
    while waiting:
        second += 1
        load -= bridge.popleft()
        entering = waiting.popleft() if load + waiting[0] <= weight else 0
        bridge.append(entering)
        load += entering
    return second + bridge_length
