-- Months count from 1, so this moves the last month of each quarter to the next.
SELECT CONCAT(MONTH(DIFFERENTIATION_DATE) DIV 3 + 1, 'Q') AS QUARTER, COUNT(*) AS ECOLI_COUNT
FROM ECOLI_DATA
GROUP BY QUARTER
ORDER BY QUARTER;
