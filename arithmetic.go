package chess

func abs(n int) int { return max(n, -n) }

// count is 1 if the condition holds.
func count(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
