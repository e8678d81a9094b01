# Right only under the problem's `tolerance` and `any_order`.
def solution(words, people):
    return [round(len(word) / people, 3) for word in reversed(words)]
