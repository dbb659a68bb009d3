package main

import (
	"bytes"
	"cmp"
	"fmt"
	"iter"
	"maps"
	"math"
	"reflect"
	"slices"
	"sort"
	"strings"
)

type entry struct {
	name string
	rank int
}

func edits() {
	edit := func(change func([]int) []int) {
		array := [8]int{1, 2, 2, 3, 4, 7, 8, 9}
		defer func() { fmt.Println(recover() != nil, array) }()
		fmt.Print(change(array[:5]), " ")
	}
	edit(func(s []int) []int { return slices.Insert(s, 1, 5, 6) })
	edit(func(s []int) []int { return slices.Insert(s, 1, s[2:]...) })
	edit(func(s []int) []int { return slices.Insert(s, 5, s...) })
	edit(func(s []int) []int { return slices.Insert(s, 6) })
	edit(func(s []int) []int { return slices.Delete(s, 1, 3) })
	edit(func(s []int) []int { return slices.Delete(s, 1, 6) })
	edit(func(s []int) []int { return slices.Replace(s, 0, 3, s[4]) })
	edit(func(s []int) []int { return slices.Replace(s, 3, 4, s[:3]...) })
	edit(func(s []int) []int { return slices.DeleteFunc(s, func(n int) bool { return n%2 == 0 }) })
	edit(func(s []int) []int { return slices.Compact(s) })
	edit(func(s []int) []int { return append(slices.Clip(s), 0) })
	edit(func(s []int) []int { return append(slices.Grow(s, 3), 0) })
	edit(func(s []int) []int { return append(slices.Grow(s, 4), 0) })
	edit(func(s []int) []int { return slices.Concat(s, nil, slices.Repeat(s[:1], 2)) })
	edit(func(s []int) []int { slices.Reverse(s); return s })
	fmt.Println(slices.Clone([]int(nil)) == nil, slices.Clone([]int{}) == nil, slices.Concat([]int{}) == nil)
}

func orders() {
	s := []int{5, 3, 9, 1, 3, 8, 0, 7, 7, 2, 6, 4, 11, 10}
	fmt.Println(slices.Min(s), slices.Max(s), slices.Index(s, 7), slices.Contains(s, 12), slices.IsSorted(s))
	slices.Sort(s)
	fmt.Println(slices.BinarySearch(s, 7))
	fmt.Println(s, sort.SearchInts(s, 12), slices.Compare(s, s[:3]), slices.Equal(s, s), cmp.Or(0, 2, 3))
	floats := []float64{2, math.NaN(), -1, math.Inf(-1)}
	sort.Float64s(floats)
	entries := []entry{{"d", 2}, {"a", 1}, {"c", 2}, {"b", 1}}
	byRank := func(a, b entry) int { return cmp.Compare(a.rank, b.rank) }
	fmt.Println(floats, slices.MinFunc(entries, byRank), slices.MaxFunc(entries, byRank))
	slices.SortStableFunc(entries, byRank)
	fmt.Println(entries)
	sort.Slice(entries, func(i, j int) bool { return entries[i].name > entries[j].name })
	words := strings.Fields("to be or not")
	sort.Sort(sort.Reverse(sort.StringSlice(words)))
	fmt.Println(entries, words)
}

func iterators() {
	m := map[string]int{"x": 1, "y": 2, "z": 3}
	clone := maps.Clone(m)
	maps.DeleteFunc(clone, func(_ string, n int) bool { return n == 2 })
	fmt.Println(slices.Sorted(maps.Keys(m)), slices.Sorted(maps.Values(clone)), maps.Equal(m, clone))
	maps.Copy(clone, m)
	fmt.Println(maps.Equal(m, clone), maps.Collect(slices.Backward([]bool{true, false})))
	fmt.Println(slices.Collect(slices.Chunk([]int{1, 2, 3}, 2)), maps.Clone(map[int]int(nil)) == nil)
	next, stop := iter.Pull(func(yield func(int) bool) {
		defer fmt.Println("ended")
		for i := 0; yield(i); i++ {
		}
	})
	fmt.Println(next())
	fmt.Println(next())
	stop()
	stop()
	fmt.Println(next())
	pairs, _ := iter.Pull2(slices.All([]string{"only"}))
	fmt.Println(pairs())
	fmt.Println(pairs())
	defer func() { fmt.Println(recover()) }()
	next, _ = iter.Pull(func(func(int) bool) { panic("inside") })
	next()
}

func depth() {
	type ring struct{ next *ring }
	a, b := &ring{}, &ring{}
	a.next, b.next = a, b
	fmt.Println(reflect.DeepEqual(a, b), reflect.DeepEqual([]int{}, []int(nil)), reflect.DeepEqual(1, int8(1)),
		reflect.DeepEqual(map[int][]any{1: {nil, "a"}}, map[int][]any{1: {nil, "a"}}),
		reflect.DeepEqual(map[int]int{1: 0}, map[int]int{2: 0}), reflect.DeepEqual(depth, depth))
	fmt.Println(reflect.TypeOf(a), reflect.TypeOf(a) == reflect.TypeOf(b), reflect.TypeOf(*a) == reflect.TypeFor[entry]())
	buffer := bytes.NewBufferString("abc")
	fmt.Println(buffer.ReadByte())
	buffer.WriteRune('é')
	fmt.Println(buffer.Next(1), buffer.Len(), buffer.Bytes())
}

func main() {
	edits()
	orders()
	iterators()
	depth()
}
