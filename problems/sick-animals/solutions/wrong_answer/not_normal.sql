-- An animal that is not Normal need not be Sick.
SELECT ANIMAL_ID, NAME
FROM ANIMAL_INS
WHERE INTAKE_CONDITION <> 'Normal'
ORDER BY ANIMAL_ID;
