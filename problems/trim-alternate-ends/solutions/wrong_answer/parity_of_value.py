# Wrong: looks at whether query[i] is even, rather than i.
def solution(arr, query):
    for index in query:
        arr = arr[: index + 1] if index % 2 == 0 else arr[index:]
    return arr
