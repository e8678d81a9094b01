# Wrong: the learned skills must start at the first one.
def solution(skill, skill_trees):
    return sum("".join(c for c in plan if c in skill) in skill for plan in skill_trees)
