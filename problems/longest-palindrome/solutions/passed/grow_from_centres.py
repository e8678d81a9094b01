def solution(s):
    longest = 0
    for centre in range(len(s)):
        for left, right in (centre, centre), (centre, centre + 1):
            while left >= 0 and right < len(s) and s[left] == s[right]:
                left -= 1
                right += 1
            longest = max(longest, right - left - 1)
    return longest
