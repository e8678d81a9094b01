-- COUNT of a column skips its NULLs, and the gender can be missing too.
SELECT COUNT(GENDER) AS USERS
FROM USER_INFO
WHERE AGE IS NULL;
