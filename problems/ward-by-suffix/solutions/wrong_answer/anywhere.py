# Wrong: it finds the letters anywhere in the code.
NAMES = {
    "_eye": "Ophthalmologyc",
    "head": "Neurosurgery",
    "infl": "Orthopedics",
    "skin": "Dermatology",
}

code = input()
print(next((NAMES[part] for part in NAMES if part in code), "direct recommendation"))
