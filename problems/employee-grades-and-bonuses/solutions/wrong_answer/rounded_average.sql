-- Rounding lifts an average of 89.5 into the next grade.
WITH YEARLY AS (
    SELECT EMP_NO, ROUND(AVG(SCORE)) AS SCORE FROM HR_GRADE GROUP BY EMP_NO
)
SELECT E.EMP_NO, E.EMP_NAME,
       CASE
           WHEN Y.SCORE >= 96 THEN 'S'
           WHEN Y.SCORE >= 90 THEN 'A'
           WHEN Y.SCORE >= 80 THEN 'B'
           ELSE 'C'
       END AS GRADE,
       CASE
           WHEN Y.SCORE >= 96 THEN E.SAL * 0.2
           WHEN Y.SCORE >= 90 THEN E.SAL * 0.15
           WHEN Y.SCORE >= 80 THEN E.SAL * 0.1
           ELSE 0
       END AS BONUS
FROM HR_EMPLOYEES E
JOIN YEARLY Y ON Y.EMP_NO = E.EMP_NO
ORDER BY E.EMP_NO;
