-- Distances are whole hundredths, and nothing falls on a tie that a DOUBLE could round either way.
SELECT MIN(IS_EXACT AND HUNDREDTHS % 10 <> 5 AND 2 * HUNDREDTHS % (2 * STATIONS) <> STATIONS)
FROM (
    SELECT MIN(D_BETWEEN_DIST = ROUND(D_BETWEEN_DIST, 2)) AS IS_EXACT,
           SUM(ROUND(D_BETWEEN_DIST * 100)) AS HUNDREDTHS,
           COUNT(*) AS STATIONS
    FROM SUBWAY_DISTANCE
    GROUP BY ROUTE
) ROUTES;
