package main

type Namer interface{ Name() string }

type Shape interface {
	Area() int
	Namer
	grow(by int)
}

type Square struct{ side int }

func (s Square) Area() int    { return s.side * s.side }
func (s Square) Name() string { return "square" }
func (s *Square) grow(by int) { s.side += by }

type Tagged struct {
	*Square
	Namer `tag:"outer"`
}

func (t Tagged) Name() string { return "tagged " + t.Namer.Name() }

type Word string

func (w Word) Name() string { return string(w) }

// Its Name has another signature.
type Number int

func (n Number) Name() int { return int(n) }

type List []int

func (l List) Name() string { return "list" }

type Table map[int]int

func (t Table) Name() string { return "table" }

type entry struct {
	id    int8
	namer Namer
}

func panics(f func()) (did bool) {
	defer func() { did = recover() != nil }()
	f()
	return
}

func kind(x interface{}) string {
	switch v := x.(type) {
	case Shape:
		return "shape " + v.Name()
	case Namer:
		return "namer " + v.Name()
	case Number:
		return "number"
	case nil:
		return "nil"
	}
	return "other"
}

func main() {
	square := &Square{2}
	var shape Shape = square
	area := shape.Area
	shape.grow(1)
	var namer Namer = shape
	println(area(), Shape.Area(shape), namer.Name(), namer == shape)

	shape = Tagged{square, Word("word")}
	shape.grow(1)
	println(shape.Area(), shape.Name(), square.side)
	println(kind(square), kind(*square), kind(shape), kind(Number(1)), kind(nil), kind(1))

	back, isShape := namer.(Shape)
	pointer, isPointer := namer.(*Square)
	value, isValue := namer.(Square)
	all, isAny := namer.(interface{})
	println(back.Area(), isShape, pointer == square, isPointer, value.side, isValue, all == namer, isAny)
	namer = Table{1: 2}
	back, isShape = namer.(Shape)
	table, isTable := namer.(Table)
	pointer, isPointer = namer.(*Square)
	println(back == nil, isShape, table[1], isTable, pointer == nil, isPointer)
	all = Word("a")
	again, isNamer := all.(Namer)
	println(again.Name(), isNamer, all.(Namer) == again, again == Word("a"), again == Word("b"))

	word, isWord := all.(Word)
	pointer, isPointer = interface{}(square).(*Square)
	all, isAny = all.(interface{})
	println(word, isWord, pointer.side, isPointer, all == word, isAny)

	var none Namer
	var nothing *Square
	_, isAny = none.(interface{})
	println(interface{}(none) == nil, Namer(Shape(nil)) == nil, Namer(nothing) == nil, isAny)
	println(panics(func() { none.Name() }), panics(func() { _ = all.(Shape) }), panics(func() { _ = none.(Shape) }))

	counts := map[Namer]int{Word("a"): 1, Square{1}: 2, nil: 3}
	entries := map[entry]int{{1, Word("a")}: 4}
	//goconform:collect
	println(counts[again], counts[Square{1}], counts[nil], counts[Square{2}], entries[entry{1, again}])
	println([2]Namer{again} == [2]Namer{Word("a")}, entry{1, again} == entry{1, Square{}})
	namer = List{1}
	println(panics(func() { counts[namer]++ }), panics(func() { _ = namer == namer }))

	i := 0
loop:
	if i++; i < 3 {
		goto loop
	}
	println(i)
}
