# Too slow: each query looks at every applicant.
def solution(info, query):
    applicants = [line.split() for line in info]
    counts = []
    for line in query:
        *pattern, least = line.replace(" and ", " ").split()
        wanted = set(pattern) - {"-"}
        counts.append(sum(int(a[4]) >= int(least) and wanted <= set(a) for a in applicants))
    return counts
