def solution(X, Y):
    shared = "".join(digit * min(X.count(digit), Y.count(digit)) for digit in "9876543210")
    if not shared:
        return "-1"
    return "0" if shared[0] == "0" else shared
