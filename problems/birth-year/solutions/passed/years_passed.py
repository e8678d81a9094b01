def solution(age):
    years_passed = age - 1
    return 2022 - years_passed
