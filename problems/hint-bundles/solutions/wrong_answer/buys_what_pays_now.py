# Wrong: what a bundle saves depends on the bundles that are bought later.
def solution(cost, hint):
    def clearing(tickets):
        return sum(row[min(tickets.count(i), len(row) - 1)] for i, row in enumerate(cost, 1))

    tickets, paid = [], 0
    for price, *bundle in hint:
        if price + clearing(tickets + bundle) < clearing(tickets):
            tickets += bundle
            paid += price
    return paid + clearing(tickets)
