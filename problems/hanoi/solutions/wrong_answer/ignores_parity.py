# Wrong: this order of peg pairs ends on peg 3 only when `n` is odd.
def solution(n):
    pegs = {1: list(range(n, 0, -1)), 2: [], 3: []}
    moves = []
    for turn in range(2**n - 1):
        source, target = [(1, 3), (1, 2), (2, 3)][turn % 3]
        if not pegs[source] or pegs[target] and pegs[target][-1] < pegs[source][-1]:
            source, target = target, source
        pegs[target].append(pegs[source].pop())
        moves.append([source, target])
    return moves
