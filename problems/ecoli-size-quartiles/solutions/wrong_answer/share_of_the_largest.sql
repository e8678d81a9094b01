-- The groups go by rank, not by the share of the largest size.
SELECT ID,
       ELT(CEIL(4 * SIZE_OF_COLONY / MAX(SIZE_OF_COLONY) OVER ()),
           'LOW', 'MEDIUM', 'HIGH', 'CRITICAL') AS COLONY_NAME
FROM ECOLI_DATA
ORDER BY ID;
