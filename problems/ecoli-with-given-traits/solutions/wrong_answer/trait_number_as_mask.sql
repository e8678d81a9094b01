-- The mask of trait 3 is 4, not 3.
SELECT COUNT(*) AS COUNT
FROM ECOLI_DATA
WHERE (GENOTYPE & 2) = 0 AND ((GENOTYPE & 1) <> 0 OR (GENOTYPE & 3) <> 0);
