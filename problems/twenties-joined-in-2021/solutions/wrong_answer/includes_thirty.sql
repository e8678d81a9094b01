-- BETWEEN includes its upper end, so this counts those aged 30.
SELECT COUNT(*) AS USERS
FROM USER_INFO
WHERE YEAR(JOINED) = 2021 AND AGE BETWEEN 20 AND 30;
