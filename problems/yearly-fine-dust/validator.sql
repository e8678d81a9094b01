-- Suwon is written in one way.
SELECT COUNT(*) = 0
FROM AIR_POLLUTION
WHERE LOCATION2 LIKE '%수원%' AND (LOCATION1, LOCATION2) <> ('경기도', '수원');
