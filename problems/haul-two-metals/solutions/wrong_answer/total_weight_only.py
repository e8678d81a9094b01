# Wrong: enough weight in all may still be too little of one metal.
def solution(a, b, g, s, w, t):
    low, high = 0, 2 * (a + b) * max(t)
    while low < high:
        hours = (low + high) // 2
        moved = sum(min(g[i] + s[i], (hours // t[i] + 1) // 2 * w[i]) for i in range(len(g)))
        low, high = (low, hours) if moved >= a + b else (hours + 1, high)
    return low
