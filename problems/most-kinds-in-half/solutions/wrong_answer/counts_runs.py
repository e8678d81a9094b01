# Wrong: without sorting, a kind that comes back later is counted again.
def solution(nums):
    runs = 1 + sum(a != b for a, b in zip(nums, nums[1:]))
    return min(runs, len(nums) // 2)
