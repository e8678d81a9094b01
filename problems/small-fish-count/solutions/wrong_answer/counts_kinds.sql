-- This counts the kinds of the small fish, not the fish.
SELECT COUNT(DISTINCT FISH_TYPE) AS FISH_COUNT
FROM FISH_INFO
WHERE LENGTH IS NULL;
