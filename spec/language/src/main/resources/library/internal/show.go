// Package show takes one operand of fmt apart, down to the booleans, numbers and strings.
package show

import (
	"internal/field"
	"internal/host"
	"internal/order"
)

// A Custom gives the text of a value that is a fmt.Formatter.
type Custom func(field.Form, any) (string, bool)

// An access says whether the methods of a value may be called.
type access int

const (
	exported access = iota
	// An embedded field that is not exported. Its own exported fields are.
	embedded
	hidden
)

func Operand(f field.Form, x any, custom Custom) string {
	if x == nil {
		if f.Verb == 'v' || f.Verb == 'T' {
			return f.Pad("<nil>")
		}
		return "%!" + string(f.Verb) + "(<nil>)"
	}
	switch f.Verb {
	case 'T':
		f.Verb, f.GoSyntax = 's', false
		text, _ := f.Text(TypeName(x))
		return text
	case 'p':
		return pointer(f, x, custom)
	}
	if _, ok := x.([]byte); ok && f.GoSyntax && f.Verb == 'v' {
		return "[]byte" + value(f, x, exported, true, custom)[len("[]uint8"):]
	}
	return value(f, x, exported, true, custom)
}

func TypeName(x any) string {
	name := host.TypeName(x)
	if name == "runtime.Error" {
		host.Unknown("the type of a run-time panic", 0)
		return typeOfPanic(x.(error).Error())
	}
	return name
}

// typeOfPanic is what gc has for a run-time panic with this text.
func typeOfPanic(text string) string {
	starts := func(words string) bool { return text[:min(len(text), len(words))] == words }
	switch {
	case starts("runtime error: index"), starts("runtime error: slice"), starts("runtime error: cannot convert"):
		return "runtime.boundsError"
	case starts("interface conversion"):
		return "*runtime.TypeAssertionError"
	case starts("panic called with nil"):
		return "*runtime.PanicNilError"
	case starts("runtime error"):
		return "runtime.errorString"
	}
	return "runtime.plainError"
}

func value(f field.Form, x any, may access, top bool, custom Custom) string {
	if may == exported && !f.Failing {
		if f.Verb == 'w' {
			if _, ok := x.(error); !ok || !f.Wraps {
				if _, ok := x.([]byte); ok {
					host.Refuse("%w with a []byte")
				}
				return badVerb(f, x, custom)
			}
			f.Verb = 'v'
		}
		if text, ok := custom(f, x); ok {
			return text
		}
		if text, ok := byMethod(f, x, custom); ok {
			return text
		}
	}
	switch kind := host.Kind(x); kind {
	case "array", "slice":
		return list(f, x, may, custom)
	case "struct":
		return fields(f, x, may, custom)
	case "map":
		return entries(f, x, may, custom)
	case "pointer", "chan", "func", "unsafe":
		if top && kind == "pointer" && !host.IsNil(x) && host.PartInterface(x, 0) == "" {
			switch base := host.Parts(x)[0]; host.Kind(base) {
			case "array", "slice", "struct", "map":
				return "&" + value(f, base, may, false, custom)
			}
		}
		return pointer(f, x, custom)
	case "string":
		if host.TypeName(x) == "runtime.Error" {
			host.Refuse("printing the inside of a run-time panic")
		}
	}
	if text, ok := f.Scalar(host.Plain(x)); ok {
		return text
	}
	return badVerb(f, x, custom)
}

func badVerb(f field.Form, x any, custom Custom) string {
	head := "%!" + string(f.Verb) + "(" + TypeName(x) + "="
	f.Verb, f.Failing = 'v', true
	return head + value(f, x, exported, true, custom) + ")"
}

// byMethod uses GoString, Error or String, if the value has the one that the verb asks for.
func byMethod(f field.Form, x any, custom Custom) (string, bool) {
	if f.GoSyntax {
		if _, ok := x.(interface{ GoString() string }); ok {
			return call(f, x, "GoString", custom), true
		}
	} else if f.Verb == 'v' || f.Verb == 's' || f.Verb == 'q' || f.Verb == 'x' || f.Verb == 'X' {
		switch x.(type) {
		case error:
			return call(f, x, "Error", custom), true
		case interface{ String() string }:
			return call(f, x, "String", custom), true
		}
	}
	return "", false
}

func call(f field.Form, x any, method string, custom Custom) (text string) {
	defer func() {
		if cause := recover(); cause != nil {
			text = Panicked(f, x, method, cause, custom)
		}
	}()
	as := f
	switch method {
	case "Error":
		text = x.(error).Error()
	case "String":
		text = x.(interface{ String() string }).String()
	default:
		text = x.(interface{ GoString() string }).GoString()
		as.Verb, as.GoSyntax = 's', false
	}
	text, _ = as.Text(text)
	return text
}

// Panicked is the text for a method of x that has panicked.
func Panicked(f field.Form, x any, method string, cause any, custom Custom) string {
	if host.Kind(x) == "pointer" && host.IsNil(x) {
		return "<nil>"
	}
	if f.Panicking {
		panic(cause)
	}
	head := "%!" + string(f.Verb) + "(PANIC="
	if host.Release() >= 12 {
		head += method + " method: "
	}
	f = field.Plain('v')
	f.Panicking = true
	return head + Operand(f, cause, custom) + ")"
}

func pointer(f field.Form, x any, custom Custom) string {
	switch host.Kind(x) {
	case "pointer", "chan", "func", "unsafe", "map", "slice":
	default:
		return badVerb(f, x, custom)
	}
	switch f.Verb {
	case 'v':
		if host.IsNil(x) && f.GoSyntax {
			return "(" + host.TypeName(x) + ")(nil)"
		} else if host.IsNil(x) {
			return f.Pad("<nil>")
		} else if f.GoSyntax {
			return "(" + host.TypeName(x) + ")(" + f.Address(x) + ")"
		}
	case 'p', 'b', 'o', 'd', 'x', 'X':
	default:
		return badVerb(f, x, custom)
	}
	return f.Address(x)
}

// part prints one of the parts of whole.
func part(f field.Form, whole any, position int, x any, may access, custom Custom) string {
	if x != nil {
		return value(f, x, may, false, custom)
	}
	if f.GoSyntax {
		return host.PartInterface(whole, position) + "(nil)"
	}
	return "<nil>"
}

func inside(may access) access {
	if may == exported {
		return exported
	}
	return hidden
}

func list(f field.Form, x any, may access, custom Custom) string {
	if f.Verb == 's' || f.Verb == 'q' || f.Verb == 'x' || f.Verb == 'X' {
		if bytes, ok := host.Bytes(x).(string); ok {
			text, _ := f.Text(bytes)
			return text
		}
	}
	parts := host.Parts(x)
	return enclose(f, x, "[", join(f, 0, len(parts), func(i int) string {
		return part(f, x, i, parts[i], inside(may), custom)
	}), "]")
}

func fields(f field.Form, x any, may access, custom Custom) string {
	parts := host.Parts(x)
	return enclose(f, x, "{", join(f, 0, len(parts), func(i int) string {
		name, own := host.PartName(x, i), hidden
		if may != hidden && name[0] == '+' {
			own = exported
		} else if may != hidden && name[0] == '*' && host.PartInterface(x, i) == "" {
			own = embedded
		}
		text := part(f, x, i, parts[i], own, custom)
		if f.Names || f.GoSyntax {
			return name[1:] + ":" + text
		}
		return text
	}), "}")
}

func entries(f field.Form, x any, may access, custom Custom) string {
	parts := host.Parts(x)
	if len(parts) > 2 && host.Release() < 12 {
		host.Unknown("the order in which a map is printed", 0)
	}
	sorted := order.Of(len(parts)/2, func(i, j int) bool {
		sign := compare(parts[2*i], parts[2*j])
		if sign == 0 {
			host.Unknown("the order in which NaN keys are printed", 0)
		}
		return sign < 0
	})
	return enclose(f, x, "map[", join(f, 0, len(sorted), func(i int) string {
		key, element := parts[2*sorted[i]], parts[2*sorted[i]+1]
		if host.Release() < 12 && key != key {
			host.Refuse("printing a map with a NaN key before Go 1.12")
		}
		text := part(f, x, 0, key, inside(may), custom)
		return text + ":" + part(f, x, 1, element, inside(may), custom)
	}), "]")
}

func enclose(f field.Form, x any, before, text, after string) string {
	if !f.GoSyntax {
		return before + text + after
	}
	if host.IsNil(x) {
		return host.TypeName(x) + "(nil)"
	}
	return host.TypeName(x) + "{" + text + "}"
}

// join works by halves, so that a long list is not copied once for each element.
func join(f field.Form, from, to int, text func(int) string) string {
	switch to - from {
	case 0:
		return ""
	case 1:
		return text(from)
	}
	middle := from + (to-from)/2
	if f.GoSyntax {
		return join(f, from, middle, text) + ", " + join(f, middle, to, text)
	}
	return join(f, from, middle, text) + " " + join(f, middle, to, text)
}

// compare orders the keys of a map.
func compare(x, y any) int {
	if x == nil || y == nil {
		return sign(y != nil, x != nil)
	}
	if !host.SameType(x, y) {
		host.Unknown("the order in which keys of different types are printed", 0)
		return sign(host.TypeName(x) < host.TypeName(y), host.TypeName(x) > host.TypeName(y))
	}
	switch host.Kind(x) {
	case "array", "struct":
		others := host.Parts(y)
		for i, own := range host.Parts(x) {
			if result := compare(own, others[i]); result != 0 {
				return result
			}
		}
		return 0
	case "pointer", "chan", "unsafe":
		if x == y || host.IsNil(x) || host.IsNil(y) {
			return sign(x != y && host.IsNil(x), x != y)
		}
		host.Unknown("the order of addresses", 0)
		x, y = host.Address(x), host.Address(y)
	}
	y = host.Plain(y)
	switch x := host.Plain(x).(type) {
	case int64:
		return sign(x < y.(int64), x > y.(int64))
	case uint64:
		return sign(x < y.(uint64), x > y.(uint64))
	case string:
		return sign(x < y.(string), x > y.(string))
	case bool:
		return sign(!x && y.(bool), x != y.(bool))
	case float32:
		return compareFloats(float64(x), float64(y.(float32)))
	case float64:
		return compareFloats(x, y.(float64))
	case complex64:
		return compare(complex128(x), complex128(y.(complex64)))
	case complex128:
		if result := compareFloats(real(x), real(y.(complex128))); result != 0 {
			return result
		}
		return compareFloats(imag(x), imag(y.(complex128)))
	}
	return 0
}

func compareFloats(x, y float64) int {
	return sign(x < y || x != x && y == y, x > y || x == x && y != y)
}

func sign(less, greater bool) int {
	if less {
		return -1
	} else if greater {
		return 1
	}
	return 0
}
