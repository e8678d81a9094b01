def solution(my_strings, parts):
    return "".join(text[s : e + 1] for text, (s, e) in zip(my_strings, parts))
