// Package order sorts for fmt, slices and sort, and leaves open what they do not promise.
package order

import "internal/host"

// Of gives the positions of n elements in their stable order. It moves none of them.
func Of(n int, less func(i, j int) bool) []int {
	from, to := make([]int, n), make([]int, n)
	for i := range from {
		from[i] = i
	}
	for run := 1; run < n; run *= 2 {
		for start := 0; start < n; start += 2 * run {
			middle, end := min(start+run, n), min(start+2*run, n)
			left, right := start, middle
			for i := start; i < end; i++ {
				if left == middle || right < end && less(from[right], from[left]) {
					to[i] = from[right]
					right++
				} else {
					to[i] = from[left]
					left++
				}
			}
		}
		from, to = to, from
	}
	return from
}

// Sort sorts by a program's own functions. Which calls they get is open, so a judge doubts the
// sort if less changes anything, and output from either is refused. Without a way to look
// at an element, it is stable.
func Sort(n int, less func(i, j int) bool, swap func(i, j int), element func(int) any) {
	if n < 2 {
		return
	}
	host.AnyCalls(less)
	before := host.Silence("output from a sort's comparison, whose calls Go leaves open, is not judged")
	finished := false
	defer func() {
		if host.Silence(before); !finished {
			host.Unknown("how far a sort had come when it panicked", 0)
		}
	}()
	sorted := Of(n, less)
	start, mixed := 0, false
	for i := 1; i < n; i++ {
		if element == nil || less(sorted[i-1], sorted[i]) {
			start, mixed = i, false
		} else if mixed = mixed || !alike(element(sorted[i-1]), element(sorted[i])); mixed {
			// Each order of equal elements is one sequence of these choices.
			other := i - host.Choose(i-start+1)
			sorted[i], sorted[other] = sorted[other], sorted[i]
		}
	}
	Arrange(sorted, swap)
	for i := 1; i < n; i++ {
		if less(i, i-1) {
			host.Refuse("a sort whose comparison is no strict order of the elements")
		}
	}
	finished = true
}

// alike is true only of values that no program can tell apart.
func alike(x, y any) bool {
	switch host.Kind(x) {
	case "bool", "int", "uint", "string":
		return x == y
	}
	return false
}

// Arrange moves the element at sorted[i] to i, for each i. It uses up sorted.
func Arrange(sorted []int, swap func(i, j int)) {
	for first := range sorted {
		at := first
		for sorted[at] != first {
			next := sorted[at]
			swap(at, next)
			sorted[at], at = at, next
		}
		sorted[at] = at
	}
}

// Ascending sorts numbers or strings, with NaN first.
func Ascending[E ~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr | ~float32 | ~float64 | ~string](s []E) {
	less := func(i, j int) bool { return s[i] < s[j] || s[i] != s[i] && s[j] == s[j] }
	Arrange(Of(len(s), less), func(i, j int) { s[i], s[j] = s[j], s[i] })
	// Of equal elements, only the two zeros of a float can be told apart.
	var zero E
	if host.Kind(zero) == "float" {
		start := 0
		for i := range s {
			if s[i] != zero {
				start = i + 1
			} else if other := i - host.Choose(i-start+1); other != i {
				s[i], s[other] = s[other], s[i]
			}
		}
	}
}

// Search gives the first of n positions from which on reached holds, or n.
func Search(n int, reached func(int) bool) int {
	first := 0
	for n > 0 {
		if half := n / 2; reached(first + half) {
			n = half
		} else {
			first, n = first+half+1, n-half-1
		}
	}
	return first
}
