// Package sort sorts and searches. The order of equal elements is open unless a sort is stable.
package sort

import (
	"internal/host"
	"internal/order"
)

type Interface interface {
	Len() int
	Less(i, j int) bool
	Swap(i, j int)
}

func Sort(data Interface) { sortBy(data, func(int) any { return nil }) }

func Stable(data Interface) { sortBy(data, nil) }

// sortBy leaves the outcome open, since a Swap that counts its calls looks like any other.
func sortBy(data Interface, element func(int) any) {
	host.Unknown("the calls of a sort's methods", 0)
	order.Sort(data.Len(), data.Less, data.Swap, element)
}

func IsSorted(data Interface) bool { return ascends(data.Len(), data.Less) }

func ascends(n int, less func(i, j int) bool) bool {
	for n > 1 && !less(n-1, n-2) {
		n--
	}
	return n <= 1
}

type reverse struct{ Interface }

func (r reverse) Less(i, j int) bool { return r.Interface.Less(j, i) }

func Reverse(data Interface) Interface { return &reverse{data} }

func elements(x any) []any {
	if host.Kind(x) != "slice" {
		host.Refuse("sorting what is not a slice")
	}
	return host.Parts(x)
}

func Slice(x any, less func(i, j int) bool) {
	all := elements(x)
	order.Sort(len(all), less, func(i, j int) { host.Swap(x, i, j) }, func(i int) any { return all[i] })
}

func SliceStable(x any, less func(i, j int) bool) {
	order.Sort(len(elements(x)), less, func(i, j int) { host.Swap(x, i, j) }, nil)
}

func SliceIsSorted(x any, less func(i, j int) bool) bool { return ascends(len(elements(x)), less) }

type IntSlice []int

func (x IntSlice) Len() int           { return len(x) }
func (x IntSlice) Less(i, j int) bool { return x[i] < x[j] }
func (x IntSlice) Swap(i, j int)      { x[i], x[j] = x[j], x[i] }
func (x IntSlice) Sort()              { Ints(x) }

type StringSlice []string

func (x StringSlice) Len() int           { return len(x) }
func (x StringSlice) Less(i, j int) bool { return x[i] < x[j] }
func (x StringSlice) Swap(i, j int)      { x[i], x[j] = x[j], x[i] }
func (x StringSlice) Sort()              { Strings(x) }

type Float64Slice []float64

func (x Float64Slice) Len() int           { return len(x) }
func (x Float64Slice) Less(i, j int) bool { return x[i] < x[j] || x[i] != x[i] && x[j] == x[j] }
func (x Float64Slice) Swap(i, j int)      { x[i], x[j] = x[j], x[i] }
func (x Float64Slice) Sort()              { Float64s(x) }

func Ints(x []int) { order.Ascending(x) }

func Strings(x []string) { order.Ascending(x) }

func Float64s(x []float64) { order.Ascending(x) }

func IntsAreSorted(x []int) bool { return IsSorted(IntSlice(x)) }

func StringsAreSorted(x []string) bool { return IsSorted(StringSlice(x)) }

func Float64sAreSorted(x []float64) bool { return IsSorted(Float64Slice(x)) }

func Search(n int, f func(int) bool) int { return order.Search(n, f) }

func SearchInts(a []int, x int) int { return Search(len(a), func(i int) bool { return a[i] >= x }) }

func SearchStrings(a []string, x string) int {
	return Search(len(a), func(i int) bool { return a[i] >= x })
}
