year = int(input())
age_type = input()
age = 2030 - year
print(age + 1 if age_type == "Korea" else age)
