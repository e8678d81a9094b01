# Wrong: `a` and `z` are not taken for small letters.
print("".join(c.upper() if "a" < c < "z" else c.lower() for c in input()))
