# Wrong: a palindrome's centre may lie between two letters.
def solution(s):
    longest = 0
    for centre in range(len(s)):
        left = right = centre
        while left >= 0 and right < len(s) and s[left] == s[right]:
            left -= 1
            right += 1
        longest = max(longest, right - left - 1)
    return longest
