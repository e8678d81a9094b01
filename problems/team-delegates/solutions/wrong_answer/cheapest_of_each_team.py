# Wrong: takes each team's cheapest member, though a dearer one may serve two teams.
def solution(sales, links):
    teams = {}
    for leader, member in links:
        teams.setdefault(leader, [leader]).append(member)
    chosen = {min(team, key=lambda person: sales[person - 1]) for team in teams.values()}
    return sum(sales[person - 1] for person in chosen)
