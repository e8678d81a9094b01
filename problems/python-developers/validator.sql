SELECT COUNT(*) = 0
FROM DEVELOPER_INFOS
WHERE (SKILL_1 <=> 'Python') + (SKILL_2 <=> 'Python') + (SKILL_3 <=> 'Python') > 1;
