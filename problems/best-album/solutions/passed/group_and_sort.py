from collections import defaultdict


def solution(genres, plays):
    by_genre = defaultdict(list)
    for song, genre in enumerate(genres):
        by_genre[genre].append(song)

    def total(songs):
        return sum(plays[song] for song in songs)

    album = []
    for songs in sorted(by_genre.values(), key=total, reverse=True):
        album += sorted(songs, key=lambda song: (-plays[song], song))[:2]
    return album
