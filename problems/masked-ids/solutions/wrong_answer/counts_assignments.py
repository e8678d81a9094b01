# Wrong: the same ids are counted again in each order that fits.
from itertools import permutations


def fits(user, pattern):
    return len(user) == len(pattern) and all(b in (a, "*") for a, b in zip(user, pattern))


def solution(user_id, banned_id):
    orders = permutations(user_id, len(banned_id))
    return sum(all(map(fits, chosen, banned_id)) for chosen in orders)
