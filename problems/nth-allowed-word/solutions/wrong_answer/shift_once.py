# Wrong: counts the bans up to n once, though the shift can pass further bans.
def solution(n, bans):
    ranks = []
    for word in bans:
        rank = 0
        for letter in word:
            rank = rank * 26 + ord(letter) - ord("a") + 1
        ranks.append(rank)
    n += sum(rank <= n for rank in ranks)
    answer = ""
    while n:
        n, digit = divmod(n - 1, 26)
        answer = chr(ord("a") + digit) + answer
    return answer
