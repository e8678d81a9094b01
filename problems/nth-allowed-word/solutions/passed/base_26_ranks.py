def solution(n, bans):
    ranks = []
    for word in bans:
        rank = 0
        for letter in word:
            rank = rank * 26 + ord(letter) - ord("a") + 1
        ranks.append(rank)
    for rank in sorted(ranks):
        if rank <= n:
            n += 1
    answer = ""
    while n:
        n, digit = divmod(n - 1, 26)
        answer = chr(ord("a") + digit) + answer
    return answer
