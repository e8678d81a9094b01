# Wrong: a genre's total also includes the songs that are left out.
def solution(genres, plays):
    best = {}
    for song in sorted(range(len(plays)), key=lambda song: -plays[song]):
        best[genres[song]] = (best.get(genres[song], []) + [song])[:2]
    pairs = sorted(best.values(), key=lambda songs: -sum(plays[song] for song in songs))
    return [song for songs in pairs for song in songs]
