# Too slow: each pattern is compared with every word.
def solution(words, queries):
    counts = []
    for query in queries:
        letters = query.strip("?")
        fits = str.startswith if query.endswith("?") else str.endswith
        counts.append(sum(len(word) == len(query) and fits(word, letters) for word in words))
    return counts
