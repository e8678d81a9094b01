# Too slow: each `index` searches the list from its start.
def solution(players, callings):
    for name in callings:
        place = players.index(name)
        players[place - 1], players[place] = name, players[place - 1]
    return players
