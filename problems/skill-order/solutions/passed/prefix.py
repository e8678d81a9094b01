def solution(skill, skill_trees):
    answer = 0
    for plan in skill_trees:
        learned = "".join(letter for letter in plan if letter in skill)
        if skill.startswith(learned):
            answer += 1
    return answer
