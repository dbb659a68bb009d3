package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unsafe"
)

type (
	pair[K comparable, V any] struct {
		Key   K
		Value V
	}
	node   struct{ label string }
	broken struct{}
	money  int
	coded  struct{ code int }
	flag   bool
	mixed  interface {
		b()
		Z(int, ...string) (int, error)
	}
)

func (n *node) String() string { return n.label }
func (broken) Error() string   { panic("no text") }
func (c *coded) Error() string { return fmt.Sprint("code ", c.code) }

func (m money) Format(f fmt.State, verb rune) {
	width, has := f.Width()
	fmt.Fprintf(f, "$%d/%c/%t/%t", int(m), verb, has && width == 4, f.Flag('+'))
}

func local[T any]() any {
	type holder struct{ value T }
	return holder{}
}

func formats() {
	for _, format := range []string{
		"%d", "%d %d %d", "%", "%!", "%é", "%-", "%.", "%.d", "100%% %5%", "%[2]d %[1]d %d", "%[3]d", "%[0]d",
		"%[x]d %d", "%[1", "%[]d", "%[1]2d", "%[1].2d", "%*d", "%-*d|", "%.*d", "%[2]*[1]d", "%[2]*.[1]*[2]d",
		"%*.*d", "%w %d", "%p %p", "none",
	} {
		fmt.Printf(format+"\n", 3, 5)
	}
	fmt.Printf("%*d|%*d|%.*d|%*d\n", -4, 1, "x", 2, -1, 3, uint8(3), 4)
	fmt.Printf("%d\n", 1, nil, "two", []int{3})
}

func plainOperands() {
	a, s, ok := -1, "s", flag(true)
	fmt.Println()
	fmt.Println(a, s, ok, "", uint8(2))
	fmt.Print(a, a, s, a, ok, s, s, "\n")
	fmt.Printf("\n")
	fmt.Printf("%d\n", a)
	fmt.Printf(" %d  %s \n", a, s)
	fmt.Printf("%v %v and %t 100%%\n", a, s, ok)
	fmt.Printf("%d%s=%v,\n", a, s, ok)
	fmt.Printf("%s %d\n", a, s)
	fmt.Printf("%d %d", a, a)
	fmt.Printf("%d\n\n", a)
	n, err := fmt.Println("four")
	fmt.Println(n, err, fmt.Sprint(1.5, nil, s, 2, 3))
}

func types() {
	for _, value := range []any{
		pair[string, []node]{}, pair[rune, func(mixed) error]{}, pair[fmt.Stringer, pair[int, int]]{},
		&pair[struct{ a, B int }, any]{}, local[error](), new(mixed), new(any),
		func(chan<- int, <-chan chan int, chan (<-chan int)) func() { return nil }, map[[2]rune]*byte{},
		struct {
			node
			*coded
			error
			int
			_ bool `json:"x"`
		}{},
		struct{}{}, unsafe.Pointer(nil), errors.New(""), fmt.Errorf("%w", io.EOF), os.Stdout,
	} {
		fmt.Printf("%T\n", value)
	}
}

func methods() {
	var missing *node
	fmt.Println(missing, &node{"here"}, node{"value"}, []*node{{"a"}, nil}, broken{})
	fmt.Printf("%v %+4d %s\n", money(1), money(2), []money{3})
	fmt.Printf("%+v %#v\n", pair[int, error]{1, io.EOF}, pair[any, error]{})
}

func panics() {
	try := func(f func()) {
		defer func() {
			cause := recover()
			fmt.Printf("%T %v\n", cause, cause)
		}()
		f()
	}
	var none map[int]*coded
	try(func() { none[0] = nil })
	try(func() { _ = none[0].code })
	try(func() { _ = []int{}[len(none)] })
	try(func() { _ = any(none).(string) })
}

func keys() {
	fmt.Println(map[float64]int{2: 1, -1.5: 2, 0: 3}, map[bool]int{true: 1, false: 0})
	fmt.Println(map[pair[int, string]]int{{2, "a"}: 1, {1, "b"}: 2, {1, "a"}: 3}, map[any]int{nil: 0, 2: 2, 1: 1})
	fmt.Println(map[[2]uint]complex64{{1, 2}: 1, {1, 1}: 2i}, map[complex128]string{1i: "b", -1: "a"})
}

func wrapping() {
	inner := &coded{7}
	err := fmt.Errorf("outer: %w", fmt.Errorf("middle: %w", inner))
	var found *coded
	var some interface{ Unwrap() error }
	fmt.Println(err, errors.Is(err, inner), errors.Is(err, io.EOF), errors.As(err, &found), errors.As(err, &some))
	fmt.Println(found == inner, some, errors.Unwrap(errors.Unwrap(err)), errors.Unwrap(fmt.Errorf("%v", err)))
	both := fmt.Errorf("%[2]w, %[1]w", io.EOF, err)
	fmt.Println(both, errors.Is(both, inner), errors.Unwrap(both), fmt.Errorf("%w", 1))
	fmt.Println(errors.Join(nil, io.EOF, err), errors.Join(nil) == nil, errors.Is(nil, nil))
}

func writers() {
	var text strings.Builder
	var buffer bytes.Buffer
	fmt.Fprint(&text, 1, 2)
	fmt.Fprintf(&buffer, "%03d", 7)
	fmt.Fprintln(os.Stdout, text.String(), &buffer, string(fmt.Appendf([]byte("a"), "%x", "b")))
	fmt.Fprintln(os.Stderr, "to the other stream")
	io.WriteString(os.Stdout, "last\n")
}

func main() {
	formats()
	plainOperands()
	types()
	methods()
	keys()
	panics()
	wrapping()
	writers()
}
