# Wrong: a word boundary does not separate a word from a digit or an underscore.
import re
from collections import Counter
from fractions import Fraction


def solution(word, pages):
    addresses = []
    scores = Counter()
    for page in pages:
        address = re.search(r'<meta property="og:url" content="(.+?)"', page)[1]
        links = re.findall(r'<a href="(.+?)">', page)
        base = len(re.findall(rf"\b{word}\b", page, re.IGNORECASE))
        addresses.append(address)
        scores[address] += base
        for link in links:
            scores[link] += Fraction(base, len(links))
    return addresses.index(max(addresses, key=scores.get))
