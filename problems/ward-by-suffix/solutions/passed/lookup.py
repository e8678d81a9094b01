NAMES = {
    "_eye": "Ophthalmologyc",
    "head": "Neurosurgery",
    "infl": "Orthopedics",
    "skin": "Dermatology",
}

code = input()
print(NAMES.get(code[-4:], "direct recommendation"))
