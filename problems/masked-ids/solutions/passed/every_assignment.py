from fnmatch import fnmatchcase
from itertools import permutations


def solution(user_id, banned_id):
    # In a file name pattern, `?` is any one character.
    fitting = [
        {user for user in user_id if fnmatchcase(user, pattern.replace("*", "?"))}
        for pattern in banned_id
    ]
    sets = set()
    for chosen in permutations(user_id, len(banned_id)):
        if all(user in allowed for user, allowed in zip(chosen, fitting)):
            sets.add(frozenset(chosen))
    return len(sets)
