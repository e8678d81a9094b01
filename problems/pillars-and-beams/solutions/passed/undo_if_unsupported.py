PILLAR, BEAM = 0, 1


def solution(n, build_frame):
    built = set()

    def stands(x, y, kind):
        on_pillar = (x, y - 1, PILLAR) in built
        beam_on_left = (x - 1, y, BEAM) in built
        if kind == PILLAR:
            return y == 0 or on_pillar or beam_on_left or (x, y, BEAM) in built
        if on_pillar or (x + 1, y - 1, PILLAR) in built:
            return True
        return beam_on_left and (x + 1, y, BEAM) in built

    for x, y, kind, adding in build_frame:
        piece = (x, y, kind)
        if adding:
            if stands(*piece):
                built.add(piece)
        else:
            built.remove(piece)
            if not all(stands(*other) for other in built):
                built.add(piece)
    return [list(piece) for piece in sorted(built)]
