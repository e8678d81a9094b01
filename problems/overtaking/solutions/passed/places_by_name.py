def solution(players, callings):
    places = {name: place for place, name in enumerate(players)}
    for name in callings:
        place = places[name]
        passed = players[place - 1]
        players[place - 1], players[place] = name, passed
        places[name], places[passed] = place - 1, place
    return players
