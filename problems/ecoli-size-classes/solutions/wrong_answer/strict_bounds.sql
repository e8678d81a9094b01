-- Exactly 100 and exactly 1000 belong to the lower class.
SELECT ID,
       CASE WHEN SIZE_OF_COLONY < 100 THEN 'LOW'
            WHEN SIZE_OF_COLONY < 1000 THEN 'MEDIUM'
            ELSE 'HIGH' END AS SIZE
FROM ECOLI_DATA
ORDER BY ID;
