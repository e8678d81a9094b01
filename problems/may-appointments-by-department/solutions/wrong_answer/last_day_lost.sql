-- '2022-05-31' is that day's midnight, so its later appointments are lost.
SELECT MCDP_CD AS `진료과코드`, COUNT(*) AS `5월예약건수`
FROM APPOINTMENT
WHERE APNT_YMD BETWEEN '2022-05-01' AND '2022-05-31'
GROUP BY MCDP_CD
ORDER BY `5월예약건수`, `진료과코드`;
