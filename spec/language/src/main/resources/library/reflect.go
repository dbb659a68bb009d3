// Package reflect compares values in depth, and names and compares their types.
package reflect

import "internal/host"

type Type interface {
	String() string
	identity() any
}

type StringHeader struct {
	Data uintptr
	Len  int
}

type SliceHeader struct {
	Data     uintptr
	Len, Cap int
}

// An rtype holds a nil pointer to its type, so that == tells whether two types are identical.
type rtype struct{ pointer any }

func (t rtype) identity() any { return t.pointer }

func (t rtype) String() string { return host.TypeName(t.pointer)[len("*"):] }

func TypeOf(i any) Type {
	if i == nil {
		return nil
	}
	if _, ok := i.(interface{ RuntimeError() }); ok {
		host.Refuse("reflect.TypeOf on a run-time panic")
	}
	return rtype{host.NilPointer(i)}
}

func TypeFor[T any]() Type { return rtype{(*T)(nil)} }

func DeepEqual(x, y any) bool { return equal(x, y, map[[2]any]bool{}, false) }

// equal takes the pairs of pointers that it has met to be equal. It cannot tell whether two slices
// or maps are the very same, which matters only if it is within them and meets a NaN or a function.
func equal(x, y any, met map[[2]any]bool, within bool) bool {
	if x == nil || y == nil || !host.SameType(x, y) {
		return x == nil && y == nil
	}
	if host.IsNil(x) || host.IsNil(y) {
		return host.IsNil(x) == host.IsNil(y)
	}
	kind := host.Kind(x)
	switch kind {
	case "pointer":
		if x == y || met[[2]any{x, y}] {
			return true
		}
		met[[2]any{x, y}] = true
	case "array", "struct", "slice", "map":
	default:
		if within && (kind == "func" || x != x && y != y) {
			host.Refuse("reflect.DeepEqual on a NaN or a function in a slice or a map")
		}
		return kind != "func" && x == y
	}
	xs, ys := host.Parts(x), host.Parts(y)
	if len(xs) != len(ys) {
		return false
	}
	if kind == "map" {
		return equalEntries(xs, ys, met)
	}
	for i := range xs {
		if !equal(xs[i], ys[i], met, within || kind == "slice") {
			return false
		}
	}
	return true
}

func equalEntries(xs, ys []any, met map[[2]any]bool) bool {
	others := map[any]any{}
	for i := 0; i < len(ys); i += 2 {
		if ys[i] != ys[i] {
			host.Refuse("reflect.DeepEqual on a map with a NaN key")
		}
		others[ys[i]] = ys[i+1]
	}
	for i := 0; i < len(xs); i += 2 {
		if other, present := others[xs[i]]; !present || !equal(xs[i+1], other, met, true) {
			return false
		}
	}
	return true
}
