def solution(id_list, report, k):
    reporters = {name: set() for name in id_list}
    for line in report:
        reporter, reported = line.split()
        reporters[reported].add(reporter)

    notices = dict.fromkeys(id_list, 0)
    for names in reporters.values():
        if len(names) >= k:
            for name in names:
                notices[name] += 1
    return [notices[name] for name in id_list]
