def solution(numbers, our_score, score_list):
    return [
        "Same" if guess == score_list[number - 1] else "Different"
        for number, guess in zip(numbers, our_score)
    ]
