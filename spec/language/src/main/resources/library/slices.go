// Package slices works on slices of any type. New arrays come from append, so that their
// capacity is as open as the documentation leaves it.
package slices

import (
	"cmp"
	"internal/host"
	"internal/order"
	"iter"
)

func Clone[S ~[]E, E any](s S) S {
	if s == nil {
		return nil
	}
	return append(S{}, s...)
}

func Clip[S ~[]E, E any](s S) S { return s[:len(s):len(s)] }

func Grow[S ~[]E, E any](s S, n int) S {
	if n < 0 {
		panic("cannot be negative")
	}
	if len(s)+n >= 0 && cap(s) >= len(s)+n {
		return s
	}
	whole := s[:cap(s)]
	return append(whole, make(S, n-(len(whole)-len(s)))...)[:len(s)]
}

func Concat[S ~[]E, E any](slices ...S) S {
	total := 0
	for _, s := range slices {
		total += len(s)
	}
	joined := append(S(nil), make(S, total)...)
	total = 0
	for _, s := range slices {
		total += copy(joined[total:], s)
	}
	return joined
}

func Repeat[S ~[]E, E any](x S, count int) S {
	if count < 0 {
		panic("cannot be negative")
	}
	if count > 0 && len(x) > int(^uint(0)>>1)/count {
		panic("the result of (len(x) * count) overflows")
	}
	repeated := make(S, len(x)*count)
	for at := 0; at < len(repeated); at += len(x) {
		copy(repeated[at:], x)
	}
	return repeated
}

// shorten keeps n elements. From Go 1.22 on, the others are zeroed.
func shorten[S ~[]E, E any](s S, n int) S {
	if host.Release() >= 22 {
		clear(s[n:])
	}
	return s[:n]
}

func Insert[S ~[]E, E any](s S, i int, v ...E) S {
	if len(v) == 0 && host.Release() < 22 {
		return s
	}
	return Replace(s, i, i, v...)
}

func Delete[S ~[]E, E any](s S, i, j int) S { return Replace(s, i, j) }

func Replace[S ~[]E, E any](s S, i, j int, v ...E) S {
	removed := len(s[i:j:len(s)])
	// The new elements may be a part of s.
	added := make(S, len(v))
	copy(added, v)
	result := s
	if len(added) > removed {
		result = append(s, added[removed:]...)
	}
	copy(result[i+len(added):], s[j:])
	copy(result[i:], added)
	return shorten(result, len(s)-removed+len(added))
}

func DeleteFunc[S ~[]E, E any](s S, del func(E) bool) S {
	kept := 0
	for i := range s {
		if element := s[i]; !del(element) {
			if kept < i {
				s[kept] = element
			}
			kept++
		}
	}
	return shorten(s, kept)
}

func Compact[S ~[]E, E comparable](s S) S {
	return CompactFunc(s, func(a, b E) bool { return a == b })
}

func CompactFunc[S ~[]E, E any](s S, eq func(E, E) bool) S {
	kept := min(1, len(s))
	for i := 1; i < len(s); i++ {
		if !eq(s[i], s[i-1]) {
			if kept < i {
				s[kept] = s[i]
			}
			kept++
		}
	}
	return shorten(s, kept)
}

func Reverse[S ~[]E, E any](s S) {
	for i := range len(s) / 2 {
		mirror := len(s) - 1 - i
		s[i], s[mirror] = s[mirror], s[i]
	}
}

func Equal[S ~[]E, E comparable](s1, s2 S) bool {
	return EqualFunc(s1, s2, func(a, b E) bool { return a == b })
}

func EqualFunc[S1 ~[]E1, S2 ~[]E2, E1, E2 any](s1 S1, s2 S2, eq func(E1, E2) bool) bool {
	same := len(s1) == len(s2)
	for i := 0; same && i < len(s1); i++ {
		same = eq(s1[i], s2[i])
	}
	return same
}

func Compare[S ~[]E, E cmp.Ordered](s1, s2 S) int { return CompareFunc(s1, s2, cmp.Compare[E]) }

func CompareFunc[S1 ~[]E1, S2 ~[]E2, E1, E2 any](s1 S1, s2 S2, compare func(E1, E2) int) int {
	for i := range min(len(s1), len(s2)) {
		if sign := compare(s1[i], s2[i]); sign != 0 {
			return sign
		}
	}
	return cmp.Compare(len(s1), len(s2))
}

func Index[S ~[]E, E comparable](s S, v E) int {
	return IndexFunc(s, func(element E) bool { return v == element })
}

func IndexFunc[S ~[]E, E any](s S, f func(E) bool) int {
	for i, element := range s {
		if f(element) {
			return i
		}
	}
	return -1
}

func Contains[S ~[]E, E comparable](s S, v E) bool { return Index(s, v) != -1 }

func ContainsFunc[S ~[]E, E any](s S, f func(E) bool) bool { return IndexFunc(s, f) != -1 }

func fold[S ~[]E, E any](name string, s S, pick func(best, next E) E) E {
	if len(s) == 0 {
		panic("slices." + name + ": empty list")
	}
	best := s[0]
	for _, next := range s[1:] {
		best = pick(best, next)
	}
	return best
}

func Min[S ~[]E, E cmp.Ordered](x S) E { return fold("Min", x, func(a, b E) E { return min(a, b) }) }

func Max[S ~[]E, E cmp.Ordered](x S) E { return fold("Max", x, func(a, b E) E { return max(a, b) }) }

func MinFunc[S ~[]E, E any](x S, compare func(a, b E) int) E {
	return fold("MinFunc", x, func(best, next E) E {
		if compare(next, best) < 0 {
			return next
		}
		return best
	})
}

func MaxFunc[S ~[]E, E any](x S, compare func(a, b E) int) E {
	return fold("MaxFunc", x, func(best, next E) E {
		if compare(next, best) > 0 {
			return next
		}
		return best
	})
}

func Sort[S ~[]E, E cmp.Ordered](x S) { order.Ascending([]E(x)) }

func SortFunc[S ~[]E, E any](x S, compare func(a, b E) int) { sortBy(x, compare, false) }

func SortStableFunc[S ~[]E, E any](x S, compare func(a, b E) int) { sortBy(x, compare, true) }

func sortBy[S ~[]E, E any](s S, compare func(a, b E) int, stable bool) {
	less := func(i, j int) bool { return compare(s[i], s[j]) < 0 }
	element := func(i int) any { return s[i] }
	if stable {
		element = nil
	}
	order.Sort(len(s), less, func(i, j int) { s[i], s[j] = s[j], s[i] }, element)
}

func IsSorted[S ~[]E, E cmp.Ordered](x S) bool { return IsSortedFunc(x, cmp.Compare[E]) }

func IsSortedFunc[S ~[]E, E any](x S, compare func(a, b E) int) bool {
	end := len(x) - 1
	for end > 0 && compare(x[end], x[end-1]) >= 0 {
		end--
	}
	return end <= 0
}

func BinarySearch[S ~[]E, E cmp.Ordered](x S, target E) (int, bool) {
	return BinarySearchFunc(x, target, cmp.Compare[E])
}

func BinarySearchFunc[S ~[]E, E, T any](x S, target T, compare func(E, T) int) (int, bool) {
	at := order.Search(len(x), func(i int) bool { return compare(x[i], target) >= 0 })
	return at, at < len(x) && compare(x[at], target) == 0
}

func All[Slice ~[]E, E any](s Slice) iter.Seq2[int, E] {
	return func(yield func(int, E) bool) {
		for i := 0; i < len(s) && yield(i, s[i]); i++ {
		}
	}
}

func Backward[Slice ~[]E, E any](s Slice) iter.Seq2[int, E] {
	return func(yield func(int, E) bool) {
		for i := len(s) - 1; i >= 0 && yield(i, s[i]); i-- {
		}
	}
}

func Values[Slice ~[]E, E any](s Slice) iter.Seq[E] {
	return func(yield func(E) bool) {
		for i := 0; i < len(s) && yield(s[i]); i++ {
		}
	}
}

func Chunk[Slice ~[]E, E any](s Slice, n int) iter.Seq[Slice] {
	if n < 1 {
		panic("cannot be less than 1")
	}
	return func(yield func(Slice) bool) {
		for rest := s; len(rest) > 0; {
			size := min(n, len(rest))
			if !yield(rest[:size:size]) {
				break
			}
			rest = rest[size:]
		}
	}
}

func AppendSeq[Slice ~[]E, E any](s Slice, seq iter.Seq[E]) Slice {
	for element := range seq {
		s = append(s, element)
	}
	return s
}

func Collect[E any](seq iter.Seq[E]) []E { return AppendSeq[[]E](nil, seq) }

func Sorted[E cmp.Ordered](seq iter.Seq[E]) []E {
	all := Collect(seq)
	order.Ascending(all)
	return all
}

func SortedFunc[E any](seq iter.Seq[E], compare func(E, E) int) []E {
	all := Collect(seq)
	sortBy(all, compare, false)
	return all
}

func SortedStableFunc[E any](seq iter.Seq[E], compare func(E, E) int) []E {
	all := Collect(seq)
	sortBy(all, compare, true)
	return all
}
