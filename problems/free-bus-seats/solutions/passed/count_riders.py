def solution(seat, passengers):
    aboard = sum(stop.count("On") - stop.count("Off") for stop in passengers)
    return max(seat - aboard, 0)
